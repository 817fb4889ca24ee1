import QtQuick
import Remi

// One of a few options, with a line of explanation and a figure.
RadioTile {
    id: card

    required property string title
    property string detail
    property string figure

    text: Words.spoken([title, figure, detail])

    contentItem: HBox {
        spacing: 12

        RadioMark {
            on: card.on
        }
        VBox {
            spacing: 0

            Paragraph {
                text: card.title
                font.weight: Font.Medium
            }
            Paragraph {
                visible: text !== ""
                text: card.detail
                color: Theme.inkMuted
                font.pixelSize: Theme.small
            }
        }
        AppLabel {
            visible: text !== ""
            text: card.figure
            font.pixelSize: Theme.headline
            font.weight: Font.Bold
        }
    }
}
