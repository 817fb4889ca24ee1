pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A few figures, and a bar chart.
Tile {
    id: card

    required property string title
    required property RowModel figures
    required property string chartTitle
    required property RowModel bars

    Heading {
        text: card.title
    }
    Flow {
        visible: card.figures.count > 0
        spacing: 8
        Layout.fillWidth: true

        Repeater {
            model: card.figures
            delegate: Column {
                id: figure

                required property string label
                required property string value

                rightPadding: 20

                AppLabel {
                    objectName: card.title + ":" + figure.label
                    text: figure.value
                    font.pixelSize: Theme.total
                    font.weight: Font.Bold
                }
                Caption {
                    text: figure.label
                }
            }
        }
    }
    SectionLabel {
        visible: card.bars.count > 0
        text: card.chartTitle
        leftPadding: 0
    }
    Repeater {
        model: card.bars
        delegate: HBox {
            id: bar

            required property string label
            required property real share
            required property string value

            spacing: 8

            Caption {
                text: bar.label
                font.pixelSize: Theme.small
                Layout.preferredWidth: 72 * Theme.figureScale
            }
            Rectangle {
                implicitHeight: 12
                radius: 6
                color: Theme.tonal
                Layout.fillWidth: true

                Rectangle {
                    width: parent.width * bar.share
                    height: 12
                    radius: 6
                    color: Theme.primary
                }
            }
            Figure {
                text: bar.value
                horizontalAlignment: Text.AlignRight
                font.pixelSize: Theme.small
                Layout.preferredWidth: 48 * Theme.textScale
            }
        }
    }
}
