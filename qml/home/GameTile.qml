import QtQuick
import QtQuick.Layouts
import Remi

Tappable {
    id: tile

    required property string name
    required property string tagline
    required property list<string> emblem

    text: name
    fill: Theme.surface
    edge: Theme.line
    radius: Theme.tileRadius
    padding: 12
    guarded: true

    contentItem: VBox {
        spacing: 2

        CardFan {
            codes: tile.emblem
            Layout.bottomMargin: 4
        }
        AppLabel {
            text: tile.name
            font.weight: Font.DemiBold
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        Caption {
            text: tile.tagline
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
    }
}
