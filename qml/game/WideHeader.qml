import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Stands above the sheet in a wide window, with the round at the left and its cards or the totals at the right.
HBox {
    id: header

    required property GameModel game
    readonly property bool hasContract: game.texts.next.contract !== ""

    spacing: 24

    VBox {
        spacing: 4
        Layout.fillWidth: true
        Layout.preferredWidth: 2

        HBox {
            visible: header.hasContract
            spacing: 12

            SectionLabel {
                text: header.game.texts.next.round
                color: Theme.feltInkMuted
                leftPadding: 0
                Layout.fillWidth: false
            }
            RoundPips {
                count: header.game.contractCount
                done: header.game.sheet.roundsPlayed
            }
        }
        Heading {
            objectName: "contract"
            text: header.hasContract ? header.game.texts.next.contract : header.game.texts.next.round
            color: Theme.feltInk
            wrapMode: Text.Wrap
            font.pixelSize: Theme.total
            font.weight: Font.Bold
        }
        DealLine {
            text: header.game.texts.next.deal
        }
    }
    CardRow {
        visible: header.hasContract
        codes: header.game.texts.next.cards
        largest: 40
        Layout.preferredWidth: Math.min(implicitWidth, header.width * 0.62)
    }
    Standings {
        visible: !header.hasContract && header.game.sheet.players.length <= 6
        players: !visible ? [] : header.game.entry.open && !header.game.entry.correcting ? header.game.entry.totals : header.game.sheet.players
        Layout.preferredWidth: 4
    }
}
