pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Each line ends in its player's name, and the top line leads.
Item {
    id: view

    required property ChartModel chart

    implicitHeight: 180 * Theme.figureScale
    Accessible.role: Accessible.Chart
    Accessible.name: chart.title

    Item {
        id: plot

        readonly property real nameGap: (Theme.caption + 2) / Math.max(1, height)

        anchors.fill: parent
        anchors.leftMargin: 40 * Theme.textScale
        anchors.rightMargin: 60 * Theme.figureScale
        anchors.topMargin: Theme.caption
        anchors.bottomMargin: 2 * Theme.caption
        onNameGapChanged: view.chart.spaceNames(nameGap)

        Repeater {
            model: view.chart.levels
            delegate: Rule {
                id: level

                required property string label
                required property real position
                required property bool goal

                y: Math.round(position * plot.height)
                width: plot.width
                color: goal ? Theme.goldInk : Theme.line

                Figure {
                    x: -plot.x
                    y: -height / 2
                    width: plot.x - 6
                    text: level.label
                    color: level.goal ? Theme.goldInk : Theme.inkMuted
                    horizontalAlignment: Text.AlignRight
                    font.pixelSize: Theme.caption
                    Accessible.ignored: true
                }
            }
        }
        Repeater {
            model: view.chart.steps
            delegate: Caption {
                required property string label
                required property real position

                x: position * plot.width - width / 2
                y: plot.height + 6
                text: label
                Accessible.ignored: true
            }
        }
        // Rectangles, since a Shape has smooth edges only in a multisampled layer, which is slow to start.
        Repeater {
            model: view.chart.lines
            delegate: Item {
                id: line

                required property RowModel segments
                required property int colour
                required property bool leads
                readonly property real stride: plot.width / Math.max(1, segments.count)

                Repeater {
                    model: line.segments
                    delegate: Rectangle {
                        required property int index
                        required property real fromY
                        required property real toY
                        readonly property real rise: (toY - fromY) * plot.height

                        x: (index + 0.5) * line.stride - width / 2
                        y: (fromY + toY) / 2 * plot.height - height / 2
                        width: Math.hypot(line.stride, rise) + height
                        height: line.leads ? 4 : 2
                        radius: height / 2
                        rotation: Math.atan2(rise, line.stride) * 180 / Math.PI
                        color: Theme.player(line.colour)
                    }
                }
            }
        }
        Repeater {
            model: view.chart.lines
            delegate: Rectangle {
                id: end

                required property string name
                required property int colour
                required property real endY
                required property real nameY

                x: plot.width - 4
                y: endY * plot.height - 4
                width: 8
                height: 8
                radius: 4
                color: Theme.player(colour)

                AppLabel {
                    x: 12
                    y: (end.nameY - end.endY) * plot.height + 4 - height / 2
                    width: plot.anchors.rightMargin - 8
                    text: end.name
                    color: end.color
                    font.pixelSize: Theme.caption
                    Accessible.ignored: true
                }
            }
        }
    }
}
