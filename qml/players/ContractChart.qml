pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A player's average for each contract beside the table's. Each contract is drawn under its bars.
Grid {
    id: chart

    required property list<contractBars> contracts
    required property color ink
    readonly property int lines: Math.max(1, Math.ceil(contracts.length / Math.max(1, Math.floor(width / (42 * Theme.figureScale)))))
    readonly property real cellWidth: Math.max(1, Math.floor(width / columns))
    readonly property real barWidth: Math.min(28, Math.floor(cellWidth / 2) - 5)
    readonly property real tallest: 56

    columns: Math.max(1, Math.ceil(contracts.length / lines))
    rowSpacing: 8
    Layout.fillWidth: true
    Layout.preferredWidth: 1

    Repeater {
        model: chart.contracts
        delegate: Column {
            id: contract

            required property contractBars modelData

            spacing: 2
            Accessible.role: Accessible.StaticText
            Accessible.name: modelData.spoken

            // The two figures stand one over the other, since a figure with a decimal is wider than a bar.
            Figure {
                width: chart.cellWidth
                text: contract.modelData.own
                font.pixelSize: 13 * Theme.figureScale
                font.weight: Font.Bold
                Accessible.ignored: true
            }
            Figure {
                width: chart.cellWidth
                text: contract.modelData.table
                color: Theme.inkMuted
                font.pixelSize: 12 * Theme.figureScale
                font.weight: Font.Normal
                Accessible.ignored: true
            }
            Item {
                width: chart.cellWidth
                height: chart.tallest + 4

                Repeater {
                    model: 2
                    delegate: Rectangle {
                        required property int index

                        x: chart.cellWidth / 2 + (index === 0 ? -width - 1 : 1)
                        y: chart.tallest - height
                        width: chart.barWidth
                        height: Math.max(2, chart.tallest * (index === 0 ? contract.modelData.ownShare : contract.modelData.tableShare))
                        radius: 3
                        color: index === 0 ? chart.ink : Theme.outline
                    }
                }
            }
            Repeater {
                model: contract.modelData.melds
                delegate: Row {
                    id: meld

                    required property int modelData

                    x: Math.round((chart.cellWidth - width) / 2)
                    spacing: 1

                    Repeater {
                        model: meld.modelData
                        delegate: Rectangle {
                            width: Math.min(5, (chart.cellWidth - 4) / meld.modelData - 1)
                            height: 7
                            radius: 1
                            color: Theme.inkMuted
                        }
                    }
                }
            }
        }
    }
}
