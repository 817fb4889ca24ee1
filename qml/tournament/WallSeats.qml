pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Shows one page of "Find your seat". The names run down each column in turn.
Item {
    id: finder

    required property ListModel seats

    visible: seats.count > 0

    AppLabel {
        text: qsTr("Find your seat: table · seat")
        color: Theme.feltInkMuted
        font.pixelSize: 22
    }
    Grid {
        y: 38
        rows: Math.max(1, Math.ceil(finder.seats.count / 3))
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
                height: finder.seats.count > 18 ? 40 : 70
                radius: Theme.fieldRadius
                color: Theme.feltRaised

                AppLabel {
                    x: 12
                    width: where.x - 16
                    height: seat.height
                    text: seat.row.name
                    color: Theme.feltInk
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 16
                    font.pixelSize: 24
                }
                AppLabel {
                    id: where
                    x: seat.width - width - 12
                    height: seat.height
                    text: seat.row.note
                    color: Theme.feltInk
                    font.pixelSize: 24
                    font.weight: Font.Bold
                }
            }
        }
    }
}
