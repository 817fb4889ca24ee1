import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// One game or payment behind a debt. A tap on a game opens it.
Tappable {
    id: line

    required property statementRow row
    readonly property bool isGame: row.gameId > 0

    text: Words.spoken([row.day + " " + row.month, row.sentence, row.detail, row.owes])
    enabled: isGame
    opacity: 1
    fill: isGame ? "transparent" : Theme.tonal
    padding: 4
    guarded: true
    Layout.fillWidth: true

    contentItem: HBox {
        spacing: 8

        VBox {
            spacing: 0
            Layout.fillWidth: false
            Layout.preferredWidth: 36 * Theme.figureScale

            Figure {
                text: line.row.day
                font.pixelSize: 16 * Theme.figureScale
                font.weight: Font.Bold
                Layout.fillWidth: true
            }
            Figure {
                text: line.row.month
                color: Theme.inkMuted
                font.pixelSize: 12 * Theme.figureScale
                font.weight: Font.Normal
                Layout.fillWidth: true
            }
        }
        VBox {
            spacing: 0

            Paragraph {
                text: line.row.sentence
                font.pixelSize: 15 * Theme.figureScale
                font.weight: Font.Medium
                Layout.preferredWidth: 1
            }
            Caption {
                text: line.row.detail
                Layout.fillWidth: true
            }
        }
        AppLabel {
            text: line.row.owes
            font.pixelSize: 18 * Theme.figureScale
            font.weight: Font.Normal
        }
        Icon {
            name: line.isGame ? "right" : ""
            color: Theme.inkMuted
            size: 16
            Layout.preferredWidth: 16
            Layout.leftMargin: -4
        }
    }

    Rule {
        visible: line.isGame
        width: line.width
    }
}
