pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

Rectangle {
    id: table

    required property tableRow row

    radius: 32
    color: row.reported ? "transparent" : Theme.feltRaised
    border.width: 2
    border.color: Theme.feltRaised

    AppLabel {
        x: 24
        y: 20
        text: table.row.title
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
            name: table.row.reported ? "check" : "history"
            color: Theme.feltInkMuted
        }
        AppLabel {
            text: table.row.stage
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
            model: table.row.seats
            delegate: Rectangle {
                id: seat

                required property int index
                required property seatRow modelData

                width: (table.width - 48) / 2
                height: (table.height - 106) / 2
                radius: Theme.buttonRadius
                color: table.row.reported ? Theme.feltRaised : Theme.paper

                AppLabel {
                    x: 14
                    height: seat.height
                    text: (seat.index + 1).toString()
                    color: table.row.reported ? Theme.feltInkMuted : Theme.inkMuted
                    font.pixelSize: 18
                }
                Column {
                    x: 38
                    anchors.verticalCenter: parent.verticalCenter

                    AppLabel {
                        width: seat.width - 44
                        text: seat.modelData.name
                        color: table.row.reported ? Theme.feltInk : Theme.ink
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: 18
                        font.pixelSize: table.width > 500 ? Theme.wall : 26
                    }
                    AppLabel {
                        visible: text !== ""
                        width: seat.width - 44
                        text: seat.modelData.note
                        color: table.row.reported ? Theme.feltInkMuted : Theme.primary
                        font.pixelSize: table.width > 500 ? 24 : 15
                    }
                }
            }
        }
    }
}
