import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// One of a player's games, with their place and their total.
Tappable {
    id: line

    required property playedGameRow row

    objectName: "game" + row.gameId
    text: Words.spoken([row.title, row.day, row.total])
    padding: 4
    guarded: true
    Layout.fillWidth: true

    contentItem: HBox {
        spacing: 10

        Figure {
            text: line.row.won ? "" : line.row.place.toString()
            font.pixelSize: 14
            Layout.preferredWidth: 28
            Layout.preferredHeight: 28

            background: Rectangle {
                radius: 14
                color: line.row.won ? Theme.gold : Theme.tonal

                Icon {
                    anchors.centerIn: parent
                    name: line.row.won ? "crown" : ""
                    color: Theme.inkOnGold
                    size: 16
                }
            }
        }
        VBox {
            spacing: 0

            AppLabel {
                text: line.row.title
                fontSizeMode: Text.FixedSize
                Layout.fillWidth: true
            }
            Caption {
                text: line.row.day
                fontSizeMode: Text.FixedSize
                Layout.fillWidth: true
            }
        }
        AppLabel {
            text: line.row.total
            fontSizeMode: Text.FixedSize
            font.pixelSize: Theme.score
            font.weight: Font.Bold
        }
        Icon {
            name: "right"
            color: Theme.inkMuted
            size: 20
        }
    }
}
