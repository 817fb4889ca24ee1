pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Every player's total in one game, with the winner's marked.
Grid {
    id: strip

    required property list<totalCell> totals
    readonly property int lines: Math.max(1, Math.ceil(totals.length / Math.max(1, Math.floor(width / (50 * Theme.figureScale)))))
    readonly property real cellWidth: Math.floor(Math.min(92 * Theme.figureScale, width / columns))

    columns: Math.max(1, Math.ceil(totals.length / lines))

    Repeater {
        model: strip.totals
        delegate: Rectangle {
            id: cell

            required property totalCell modelData

            width: Math.max(1, strip.cellWidth)
            height: name.height + figure.height + 6
            radius: Theme.fieldRadius
            color: modelData.won ? Theme.goldWash : "transparent"

            Figure {
                id: name
                y: 4
                width: cell.width
                height: 16 * Theme.figureScale
                padding: 2
                topPadding: 0
                bottomPadding: 0
                text: cell.modelData.name
                color: cell.modelData.won ? Theme.goldInk : Theme.inkMuted
                elide: Text.ElideRight
                font.pixelSize: 12 * Theme.figureScale
                font.weight: cell.modelData.won ? Font.DemiBold : Font.Normal
                Accessible.ignored: true
            }
            Figure {
                id: figure
                y: name.y + name.height
                width: cell.width
                height: 24 * Theme.figureScale
                leftPadding: cell.modelData.won ? 16 : 2
                rightPadding: 2
                text: cell.modelData.figure
                font.pixelSize: 19 * Theme.figureScale
                font.weight: cell.modelData.won ? Font.Bold : Font.Normal
                Accessible.ignored: true

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    x: Math.round((cell.width - figure.contentWidth) / 2) - 8
                    name: cell.modelData.won ? "crown" : ""
                    color: Theme.goldInk
                    size: 13
                }
            }
        }
    }
}
