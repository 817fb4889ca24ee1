pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// One table of the first draw, with its seats in order.
Rectangle {
    id: tile

    required property drawnTable row
    readonly property real lineHeight: Theme.small + 14

    implicitWidth: Theme.touch
    implicitHeight: seats.y + row.players.length * lineHeight + 8
    radius: Theme.tileRadius
    color: Theme.surface
    border.color: Theme.line

    Heading {
        id: title
        x: 10
        y: 10
        width: tile.width - 20
        text: qsTr("Table %1").arg(tile.row.number)
        font.pixelSize: Theme.small
    }
    Column {
        id: seats
        x: 10
        y: title.y + title.height + 4

        Repeater {
            model: tile.row.players
            delegate: Item {
                id: seat

                required property int index
                required property playerRow modelData

                width: tile.width - 20
                height: tile.lineHeight

                Disc {
                    anchors.verticalCenter: parent.verticalCenter
                    initial: seat.modelData.disc
                    colour: -1
                    size: 22
                }
                AppLabel {
                    objectName: "drawn" + tile.row.number + ":" + (seat.index + 1)
                    x: 28
                    width: (deals.visible ? deals.x - 4 : seat.width) - x
                    height: seat.height
                    text: seat.modelData.name
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 11
                    font.pixelSize: Theme.small
                }
                Caption {
                    id: deals
                    visible: seat.index === tile.row.dealer
                    x: seat.width - width
                    height: seat.height
                    text: qsTr("Deals")
                    font.pixelSize: 11 * Theme.figureScale
                }
            }
        }
    }
}
