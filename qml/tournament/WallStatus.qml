pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Names the table that everyone is waiting for, or else gives the news, and ticks off the tables that have reported.
Rectangle {
    id: status

    required property WallModel wall
    readonly property bool waits: wall.texts.waiting !== ""

    radius: Theme.tileRadius
    color: waits ? Theme.alertWash : Theme.feltRaised

    Icon {
        x: 18
        anchors.verticalCenter: parent.verticalCenter
        name: status.waits ? "history" : ""
        color: Theme.alert
        size: 32
    }
    AppLabel {
        objectName: "waiting"
        x: status.waits ? 62 : 20
        width: marks.x - x - 12
        height: status.height
        text: status.wall.texts.waiting || status.wall.news || status.wall.texts.progress
        color: status.waits ? Theme.alert : Theme.feltInk
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        minimumPixelSize: 16
        font.pixelSize: status.waits ? 32 : 24
        font.weight: status.waits ? Font.Bold : Font.Medium
    }
    Row {
        id: marks
        x: status.width - width - 8
        anchors.verticalCenter: parent.verticalCenter
        spacing: 4

        Repeater {
            model: status.wall.marks
            delegate: Rectangle {
                id: mark

                required property tableRow row
                readonly property color ink: row.reported ? Theme.primary : status.waits ? Theme.surface : Theme.feltInk

                width: 44
                height: 44
                radius: 22
                color: row.reported ? Theme.surface : status.waits ? Theme.alert : Theme.felt

                Figure {
                    y: mark.row.reported ? 2 : 0
                    width: mark.width
                    height: mark.row.reported ? 24 : mark.height
                    text: mark.row.number.toString()
                    color: mark.ink
                    font.pixelSize: mark.row.reported ? 18 : 24
                    font.weight: Font.Bold
                }
                Icon {
                    x: 14
                    y: 24
                    name: mark.row.reported ? "check" : ""
                    color: mark.ink
                    size: 16
                }
            }
        }
    }
}
