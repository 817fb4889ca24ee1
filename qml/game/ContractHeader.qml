import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows the round's contract in words and in cards, and says who deals.
GridBox {
    id: header

    required property GameModel game
    property bool showsCards: true
    // The sheet needs the room, for a large table or for a round's payments.
    property bool brief: false
    // The page is still about the round before.
    property bool isNext: false
    readonly property bool cardsBeside: brief && isNext

    columns: cardsBeside ? 2 : 1
    rowSpacing: cardsBeside ? 0 : brief ? 2 : 6

    Heading {
        objectName: "contract"
        text: header.game.texts.next.contract
        color: Theme.feltInk
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 12
        font.pixelSize: header.cardsBeside ? Theme.body : header.brief ? Theme.score : Theme.headline
        font.weight: Font.Bold
    }
    CardRow {
        visible: header.showsCards
        codes: header.game.texts.next.cards
        largest: header.cardsBeside ? 20 : header.brief ? 22 : 30
        Layout.fillWidth: !header.cardsBeside
        Layout.maximumWidth: header.cardsBeside ? Math.min(Window.width, Window.height) / 2 - 20 : Infinity
        Layout.rowSpan: header.cardsBeside ? 2 : 1
    }
    Caption {
        objectName: "deal"
        visible: header.cardsBeside
        text: Words.dotted([qsTr("Next", "the round that comes next"), header.game.texts.next.deal])
        color: Theme.feltInkMuted
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        Layout.row: 1
        Layout.column: 0
        Layout.fillWidth: true
    }
    HBox {
        visible: !header.cardsBeside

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
