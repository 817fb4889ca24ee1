import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

Tappable {
    id: tile

    required property rulesRow row

    text: row.name
    fill: Theme.surface
    edge: Theme.line
    radius: Theme.tileRadius
    padding: 12
    guarded: true

    contentItem: VBox {
        spacing: 2

        CardFan {
            codes: tile.row.emblem
            Layout.bottomMargin: 4
        }
        AppLabel {
            text: tile.row.name
            font.weight: Font.DemiBold
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        Caption {
            text: tile.row.tagline
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
    }
}
