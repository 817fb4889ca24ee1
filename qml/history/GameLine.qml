import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows one game as a line in a list.
Tappable {
    id: line

    required property gameRow row
    property string outcome
    property bool crowned: false
    property string iconName: "right"

    text: row.playerNames + ", " + row.description + ", " + outcome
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
            HBox {
                visible: line.outcome !== ""
                spacing: 4

                Icon {
                    visible: line.crowned
                    name: "crown"
                    color: Theme.goldInk
                    size: 14
                }
                AppLabel {
                    text: line.outcome
                    color: line.crowned ? Theme.goldInk : Theme.primary
                    font.pixelSize: Theme.small
                    Layout.fillWidth: true
                }
            }
        }
        DiscStack {
            visible: line.width > 300 * Theme.textScale && line.row.players.length * 22 < line.width * 0.36
            players: line.row.players
        }
        Icon {
            name: line.iconName
            color: Theme.inkMuted
            size: 20
        }
    }
}
