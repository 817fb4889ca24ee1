pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

Rectangle {
    id: table

    required property string title
    required property bool reported
    required property RowModel seats

    radius: 32
    color: reported ? "transparent" : Theme.feltRaised
    border.width: 2
    border.color: Theme.feltRaised

    AppLabel {
        x: 24
        y: 20
        text: table.title
        color: Theme.feltInk
        font.pixelSize: 36
        font.weight: Font.Bold
    }
    Row {
        anchors.right: parent.right
        anchors.rightMargin: 24
        y: 30
        spacing: 8

        Icon {
            name: table.reported ? "check" : "history"
            color: Theme.feltInkMuted
        }
        AppLabel {
            text: table.reported ? qsTr("Reported") : qsTr("Playing")
            color: Theme.feltInkMuted
            font.pixelSize: 20
        }
    }
    Grid {
        x: 20
        y: 78
        columns: 2
        spacing: 8

        Repeater {
            model: table.seats
            delegate: Rectangle {
                id: seat

                required property int index
                required property string name
                required property string note

                width: (table.width - 48) / 2
                height: (table.height - 106) / 2
                radius: Theme.buttonRadius
                color: table.reported ? Theme.feltRaised : Theme.paper

                AppLabel {
                    x: 14
                    height: seat.height
                    text: (seat.index + 1).toString()
                    color: table.reported ? Theme.feltInkMuted : Theme.inkMuted
                    font.pixelSize: 18
                }
                Column {
                    x: 38
                    anchors.verticalCenter: parent.verticalCenter

                    AppLabel {
                        width: seat.width - 44
                        text: seat.name
                        color: table.reported ? Theme.feltInk : Theme.ink
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: 18
                        font.pixelSize: table.width > 500 ? Theme.wall : 26
                    }
                    AppLabel {
                        visible: text !== ""
                        width: seat.width - 44
                        text: seat.note
                        color: table.reported ? Theme.feltInkMuted : Theme.primary
                        font.pixelSize: table.width > 500 ? 24 : 15
                    }
                }
            }
        }
    }
}
