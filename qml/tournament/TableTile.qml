pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Shows one table on the director's page. It stands out for as long as the table is playing.
Tappable {
    id: tile

    required property tableRow row
    property bool chosen: false

    objectName: "table" + row.number
    text: row.title + ", " + row.stage
    fill: row.reported ? "transparent" : Theme.surface
    edge: chosen ? Theme.primary : row.reported ? Theme.line : Theme.outline
    edgeWidth: chosen ? 3 : 1
    radius: Theme.tileRadius
    guarded: true

    Column {
        anchors.fill: parent
        anchors.margins: 12
        spacing: 2

        Item {
            width: parent.width
            height: Theme.title + 10

            Heading {
                width: parent.width - status.width
                text: tile.row.title
            }
            Row {
                id: status
                anchors.right: parent.right
                y: 3
                spacing: 4

                Icon {
                    name: tile.row.reported ? "check" : "history"
                    color: tile.row.reported ? Theme.primary : Theme.inkMuted
                    size: 16
                }
                Caption {
                    visible: tile.width > 200 * Theme.textScale
                    text: tile.row.stage
                    color: tile.row.reported ? Theme.primary : Theme.inkMuted
                }
            }
        }
        Repeater {
            model: tile.row.seats
            delegate: Item {
                id: seat

                required property seatRow modelData

                width: tile.width - 24
                height: Theme.body + 6

                AppLabel {
                    width: seat.width - remark.width - 4
                    text: seat.modelData.name
                    color: tile.row.reported ? Theme.inkMuted : Theme.ink
                }
                Caption {
                    id: remark
                    anchors.right: parent.right
                    width: Math.min(implicitWidth, seat.width * 0.55)
                    height: seat.height
                    text: seat.modelData.note
                }
            }
        }
    }
}
