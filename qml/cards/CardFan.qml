pragma ComponentBehavior: Bound

import QtQuick
import Remi

Item {
    id: fan

    required property list<string> codes

    implicitWidth: 92
    implicitHeight: 52

    Repeater {
        model: fan.codes.length
        delegate: PlayingCard {
            required property int index

            code: fan.codes[index] ?? ""
            x: 5 + index * 26
            y: index === 1 ? 1 : 4
            width: 30
            rotation: (index - 1) * 10
            border.color: Theme.outline
        }
    }
}
