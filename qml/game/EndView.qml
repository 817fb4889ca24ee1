import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows a finished game's places, its chart, and the chips to settle.
ScrollArea {
    id: view

    required property GameModel game

    Ranking {
        id: places
        players: view.game.sheet.ranking
    }
    Paragraph {
        objectName: "evening"
        visible: text !== ""
        text: view.game.texts.evening
        color: Theme.goldInk
        font.pixelSize: Theme.small
        font.weight: Font.Medium
        leftPadding: 8
    }
    Paragraph {
        visible: text !== ""
        text: view.game.note
        color: Theme.inkMuted
        font.pixelSize: Theme.small
        leftPadding: 8
    }
    TotalsChart {
        visible: view.game.sheet.roundsPlayed > 0
        chart: view.game.chart
        Layout.fillWidth: true
        // It gives way, so that who pays whom is in view without scrolling.
        Layout.preferredHeight: Math.max(110 * Theme.figureScale, Math.min(220 * Theme.figureScale, view.height - places.height - 8 - (settle.visible ? settle.height + 8 : 0)))
    }
    PaymentList {
        id: settle
        objectName: "settle"
        title: qsTr("To settle, for the whole game")
        payments: view.game.settlement
    }
    AppButton {
        visible: view.game.settlement.count > 0
        kind: AppButton.Plain
        iconName: "chip"
        text: qsTr("Settle up the evening")
        Layout.fillWidth: true
        onActivated: view.game.settleUp()
    }
    PaymentList {
        objectName: "last"
        title: qsTr("The last round alone")
        payments: view.game.lastRound
    }
}
