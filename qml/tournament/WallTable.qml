pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

Rectangle {
    id: table

    required property tableRow row

    radius: 24
    color: row.reported ? "transparent" : Theme.feltRaised
    border.width: 2
    border.color: Theme.feltRaised

    AppLabel {
        x: 24
        y: 12
        text: table.row.title
        color: Theme.feltInk
        font.pixelSize: 30
        font.weight: Font.Bold
    }
    Row {
        anchors.right: parent.right
        anchors.rightMargin: 24
        y: 18
        spacing: 8

        Icon {
            name: table.row.idle ? "" : table.row.reported ? "check" : "history"
            color: Theme.feltInkMuted
        }
        AppLabel {
            text: table.row.stage
            color: Theme.feltInkMuted
            font.pixelSize: 20
        }
    }
    Figure {
        x: 24
        y: 48
        width: table.width - 48
        text: table.row.contract
        color: Theme.gold
        horizontalAlignment: Text.AlignLeft
        font.pixelSize: 20
    }
    Grid {
        id: seats

        readonly property int lines: Math.max(2, Math.ceil(table.row.seats.length / columns))

        x: 20
        y: table.row.contract === "" ? 58 : 78
        // A tall and narrow table gives each name a line of its own.
        columns: table.height > table.width && table.row.seats.length <= 6 ? 1 : 2
        spacing: 8

        Repeater {
            model: table.row.seats
            delegate: Rectangle {
                id: seat

                required property int index
                required property seatRow modelData

                width: (table.width - 32) / seats.columns - 8
                height: (table.height - seats.y - 8) / seats.lines - 8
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
                        font.pixelSize: table.width > 500 && seats.lines < 4 ? Theme.wall : seat.height < 32 ? 18 : seats.columns === 1 && seat.height > 70 ? 34 : 26
                    }
                    AppLabel {
                        visible: text !== "" && seat.height >= 52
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
