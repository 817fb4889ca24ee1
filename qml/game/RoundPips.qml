pragma ComponentBehavior: Bound

import QtQuick
import Remi

Row {
    id: pips

    required property int count
    required property int done
    property color ink: Theme.feltInk
    property color mutedInk: Theme.feltInkMuted
    property int most: 12

    spacing: count > 7 ? 2 : 4

    Repeater {
        model: pips.count > pips.most ? 0 : pips.count
        delegate: Rectangle {
            required property int index

            width: (index === pips.done ? 24 : 12) * (pips.count > 7 ? 0.75 : 1)
            height: 8
            radius: 4
            color: index < pips.done ? pips.mutedInk : index === pips.done ? pips.ink : "transparent"
            border.width: index > pips.done ? 1 : 0
            border.color: pips.mutedInk
        }
    }
}
