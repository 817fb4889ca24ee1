pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Changing seats: tap everyone in the new order.
Sheet {
    id: sheet

    required property GameModel game

    title: qsTr("Tap everyone in the new order")
    onAboutToShow: game.startReseating()

    Repeater {
        model: sheet.game.newSeats
        delegate: PlayerChip {
            required property int seat

            onActivated: if (sheet.game.seatNext(seat)) sheet.close()
        }
    }
}
