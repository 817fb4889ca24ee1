pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// The user changes the seats by tapping everyone in the new order.
Sheet {
    id: sheet

    required property GameModel game

    title: qsTr("Tap everyone in the new order")
    onAboutToShow: game.startReseating()

    Repeater {
        model: sheet.game.newSeats
        delegate: PlayerChip {
            onActivated: if (sheet.game.seatNext(row.player.seat)) sheet.close()
        }
    }
}
