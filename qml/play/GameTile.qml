pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi

// Starts a kind of game. A tile with no cards stands for a club night, and shows tables.
Tappable {
    id: tile

    required property string tagline
    property list<string> cards
    property bool house: false
    // A tablet has room for larger cards.
    property bool large: false

    fill: Theme.surface
    edge: Theme.line
    radius: Theme.tileRadius
    padding: large ? 20 : 12
    guarded: true
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1

    contentItem: VBox {
        spacing: 2

        CardFan {
            codes: tile.cards
            zoom: tile.large ? 2 : 1

            Repeater {
                model: tile.cards.length === 0 ? 3 : 0
                delegate: Disc {
                    required property int index

                    x: index * 34
                    y: 10
                    size: 30
                    radius: Theme.fieldRadius
                    initial: (index + 1).toString()
                    colour: -1
                }
            }
        }
        AppLabel {
            text: tile.text
            font.pixelSize: tile.large ? Theme.headline : Theme.body
            font.weight: Font.DemiBold
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        Caption {
            text: tile.house ? qsTr("Your house rules") : tile.tagline
            wrapMode: Text.Wrap
            verticalAlignment: Text.AlignTop
            font.pixelSize: tile.large ? Theme.body : Theme.caption
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
    }

    Icon {
        x: tile.width - 32
        y: 12
        visible: tile.house
        name: "house"
        color: Theme.primary
        size: 20
    }
}
