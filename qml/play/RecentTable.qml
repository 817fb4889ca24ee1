import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows the players and the game of a recent evening.
Tappable {
    id: line

    required property gameRow row

    text: row.playerNames + ", " + row.description
    padding: 4
    verticalPadding: 10
    guarded: true
    Layout.fillWidth: true

    contentItem: HBox {
        spacing: 8

        VBox {
            spacing: 2

            AppLabel {
                text: line.row.playerNames
                Layout.fillWidth: true
            }
            Caption {
                text: line.row.description
                Layout.fillWidth: true
            }
        }
        DiscStack {
            visible: line.width > 300 * Theme.textScale && line.row.players.length * 22 < line.width * 0.36
            players: line.row.players
        }
        Icon {
            name: "right"
            color: Theme.inkMuted
            size: 20
        }
    }
}
