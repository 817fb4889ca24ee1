pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// A player's last few places. A win is a crown.
Row {
    id: marks

    required property list<resultMark> places

    spacing: 2

    Repeater {
        model: marks.places
        delegate: Rectangle {
            id: mark

            required property resultMark modelData

            width: 16
            height: 16
            radius: 4
            color: modelData.won ? Theme.gold : Theme.tonal

            Figure {
                anchors.fill: parent
                visible: !mark.modelData.won
                text: mark.modelData.figure
                color: Theme.inkMuted
                font.pixelSize: 11
                Accessible.ignored: true
            }
            Icon {
                anchors.centerIn: parent
                name: mark.modelData.won ? "crown" : ""
                color: Theme.inkOnGold
                size: 12
            }
        }
    }
}
