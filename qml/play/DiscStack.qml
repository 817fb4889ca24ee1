pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

Row {
    id: stack

    required property list<standingRow> players

    spacing: -6

    Repeater {
        model: stack.players
        delegate: Disc {
            required property standingRow modelData

            initial: modelData.player.disc
            colour: modelData.player.colour
            border.width: 2
            border.color: Theme.paper
        }
    }
}
