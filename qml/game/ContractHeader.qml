import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows the round's contract in words and in cards, and says who deals.
VBox {
    id: header

    required property GameModel game
    property bool showsCards: true
    // A large table needs the room for its sheet.
    property bool brief: false

    spacing: brief ? 2 : 6

    Heading {
        objectName: "contract"
        text: header.game.texts.next.contract
        color: Theme.feltInk
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 14
        font.pixelSize: header.brief ? Theme.score : Theme.headline
        font.weight: Font.Bold
    }
    CardRow {
        visible: header.showsCards
        codes: header.game.texts.next.cards
        largest: header.brief ? 22 : 30
        Layout.fillWidth: true
    }
    HBox {
        DealLine {
            text: header.game.texts.next.deal
        }
        RoundPips {
            visible: header.width > 290 * Theme.textScale
            count: header.game.contractCount
            done: header.game.sheet.roundsPlayed
        }
    }
}
