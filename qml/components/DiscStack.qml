pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

Row {
    id: stack

    required property RowModel players

    spacing: -6

    Repeater {
        model: stack.players
        delegate: Disc {
            required initial
            required colour

            border.width: 2
            border.color: Theme.paper
        }
    }
}
