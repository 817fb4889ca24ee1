pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows one part of a player's record as a few figures and a bar chart.
Tile {
    id: card

    required property recordCard row

    Heading {
        text: card.row.title
    }
    Flow {
        visible: card.row.figures.length > 0
        spacing: 8
        Layout.fillWidth: true

        Repeater {
            model: card.row.figures
            delegate: Column {
                id: figure

                required property recordFigure modelData

                rightPadding: 20

                AppLabel {
                    objectName: card.row.title + ":" + figure.modelData.label
                    text: figure.modelData.value
                    font.pixelSize: Theme.total
                    font.weight: Font.Bold
                }
                Caption {
                    text: figure.modelData.label
                }
            }
        }
    }
    SectionLabel {
        visible: card.row.bars.length > 0
        text: card.row.chartTitle
        leftPadding: 0
    }
    Repeater {
        model: card.row.bars
        delegate: HBox {
            id: bar

            required property recordBar modelData

            spacing: 8

            Caption {
                text: bar.modelData.label
                font.pixelSize: Theme.small
                Layout.preferredWidth: 72 * Theme.figureScale
            }
            Rectangle {
                implicitHeight: 12
                radius: 6
                color: Theme.tonal
                Layout.fillWidth: true

                Rectangle {
                    width: parent.width * bar.modelData.share
                    height: 12
                    radius: 6
                    color: Theme.primary
                }
            }
            Figure {
                text: bar.modelData.value
                horizontalAlignment: Text.AlignRight
                font.pixelSize: Theme.small
                Layout.preferredWidth: 48 * Theme.textScale
            }
        }
    }
}
