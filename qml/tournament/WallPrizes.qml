pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

Row {
    id: prizes

    required property ListModel figures

    visible: figures.count > 0
    spacing: 28

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        name: "trophy"
        color: Theme.gold
        size: 32
    }
    Repeater {
        model: prizes.figures
        delegate: Row {
            id: prize

            required property int index
            required property wallFigure row

            spacing: 8

            AppLabel {
                anchors.baseline: amount.baseline
                text: prize.row.label
                color: Theme.feltInkMuted
                font.pixelSize: 20
            }
            AppLabel {
                id: amount
                text: prize.row.figure
                color: prize.index === 0 ? Theme.gold : Theme.feltInk
                font.pixelSize: prizes.figures.count > 3 || prize.row.figure.length > 7 ? 22 : 30
                font.weight: Font.Bold
            }
        }
    }
}
