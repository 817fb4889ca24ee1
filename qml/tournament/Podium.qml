pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// The first three places. It is laid out for its own height, so the wall can show it large.
Row {
    id: podium

    required property ListModel steps
    readonly property real unit: height / 200

    spacing: 6 * unit

    Repeater {
        model: podium.steps
        delegate: Item {
            id: step

            required property podiumStep row
            readonly property bool first: row.place === 1

            objectName: "podium:" + row.name
            width: Math.floor((podium.width - 2 * podium.spacing) / 3)
            height: podium.height

            Rectangle {
                anchors.horizontalCenter: parent.horizontalCenter
                y: name.y - height
                width: 40 * podium.unit
                height: width
                radius: width / 2
                color: step.first ? Theme.gold : Theme.feltInk

                Icon {
                    anchors.centerIn: parent
                    name: step.first ? "crown" : ""
                    color: Theme.inkOnGold
                    size: 24 * podium.unit
                }
                Figure {
                    anchors.fill: parent
                    text: step.first ? "" : step.row.initial
                    color: Theme.felt
                    font.pixelSize: Math.max(8, 18 * podium.unit)
                    font.weight: Font.Bold
                }
            }
            Figure {
                id: name
                y: block.y - height
                width: step.width
                height: 32 * podium.unit
                text: step.row.name
                color: Theme.feltInk
                elide: Text.ElideRight
                font.pixelSize: Math.max(8, 19 * podium.unit)
                font.weight: Font.DemiBold
            }
            Rectangle {
                id: block
                y: step.height - height
                width: step.width
                height: [126, 96, 74][Math.min(2, step.row.place - 1)] * podium.unit
                radius: 12 * podium.unit
                color: step.first ? Theme.gold : Theme.feltRaised

                Figure {
                    y: 8 * podium.unit
                    width: block.width
                    height: 22 * podium.unit
                    text: step.row.ordinal
                    color: step.first ? Theme.inkOnGold : Theme.feltInkMuted
                    font.pixelSize: Math.max(8, 16 * podium.unit)
                }
                Figure {
                    y: 30 * podium.unit
                    width: block.width
                    height: 36 * podium.unit
                    leftPadding: 4
                    rightPadding: 4
                    text: step.row.figure
                    color: step.first ? Theme.inkOnGold : Theme.feltInk
                    font.pixelSize: Math.max(8, (step.row.hasPrize ? 28 : 19) * podium.unit)
                    font.weight: step.row.hasPrize ? Font.Bold : Font.Medium
                }
            }
        }
    }
}
