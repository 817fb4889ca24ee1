pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Shows one page of "Find your seat". The names run down each column in turn.
Item {
    id: finder

    required property ListModel seats
    readonly property int lines: Math.max(1, Math.ceil(seats.count / 3))

    visible: seats.count > 0

    AppLabel {
        text: qsTr("Find your seat")
        color: Theme.feltInk
        font.pixelSize: 22
    }
    AppLabel {
        x: finder.width - width
        y: 3
        text: qsTr("Table · seat")
        color: Theme.feltInkMuted
        font.pixelSize: 18
    }
    Grid {
        y: 34
        rows: finder.lines
        flow: Grid.TopToBottom
        rowSpacing: 5
        columnSpacing: 12

        Repeater {
            model: finder.seats
            delegate: Rectangle {
                id: seat

                required property seatRow row

                objectName: "seat:" + row.name
                width: (finder.width - 24) / 3
                height: Math.floor(Math.min(70, (finder.height - 29) / finder.lines - 5))
                radius: Theme.fieldRadius
                color: row.moved ? Theme.feltInk : Theme.feltRaised

                AppLabel {
                    x: 12
                    width: where.x - 16
                    height: seat.height
                    text: seat.row.name
                    color: seat.row.moved ? Theme.felt : Theme.feltInk
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 16
                    font.pixelSize: 24
                }
                AppLabel {
                    id: where
                    x: seat.width - width - 12
                    height: seat.height
                    text: (seat.row.moved ? "» " : "") + seat.row.note + " · " + seat.row.figure
                    color: seat.row.moved ? Theme.felt : Theme.feltInk
                    font.pixelSize: 24
                    font.weight: Font.Bold
                }
            }
        }
    }
}
