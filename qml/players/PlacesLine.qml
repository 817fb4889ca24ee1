pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A player's latest places as a line, with first place at the top.
Item {
    id: line

    required property list<recentPlace> places
    required property color ink
    readonly property real step: Math.min(72, (width - 30) / Math.max(1, places.length - 1))
    readonly property real drop: 44

    implicitHeight: drop + 26
    Layout.fillWidth: true

    Repeater {
        model: line.places
        delegate: Item {
            id: point

            required property int index
            required property recentPlace modelData
            readonly property real rise: (modelData.nextDepth - modelData.depth) * line.drop

            x: 15 + index * line.step
            y: 13 + modelData.depth * line.drop

            Rectangle {
                visible: point.index + 1 < line.places.length
                y: -1
                width: Math.hypot(line.step, point.rise)
                height: 2
                color: line.ink
                antialiasing: true
                transformOrigin: Item.Left
                rotation: Math.atan2(point.rise, line.step) * 180 / Math.PI
            }
            Figure {
                x: -11
                y: -11
                width: 22
                height: 22
                text: point.modelData.place.toString()
                color: point.modelData.won ? Theme.inkOnGold : Theme.ink
                font.pixelSize: 12
                font.weight: Font.Bold

                background: Rectangle {
                    radius: 11
                    color: point.modelData.won ? Theme.gold : Theme.tonal
                }
            }
        }
    }
}
