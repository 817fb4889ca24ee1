pragma ComponentBehavior: Bound

import QtQuick
import Remi

Item {
    id: fan

    required property list<string> codes
    property int zoom: 1

    implicitWidth: 92 * zoom
    implicitHeight: 52 * zoom

    Repeater {
        model: fan.codes.length
        delegate: PlayingCard {
            required property int index

            code: fan.codes[index] ?? ""
            x: (5 + index * 26) * fan.zoom
            y: (index === 1 ? 1 : 4) * fan.zoom
            width: 30 * fan.zoom
            rotation: (index - 1) * 10
            border.color: Theme.outline
        }
    }
}
