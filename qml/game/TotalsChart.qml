pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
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
        Item {
            // Shapes are not smoothed on OpenGL but through a multisampled layer.
            anchors.fill: parent
            anchors.margins: -4
            layer.enabled: GraphicsInfo.api !== GraphicsInfo.Software
            layer.samples: 4

            Repeater {
                model: view.chart.lines
                delegate: Shape {
                    id: line

                    required property var points
                    required property int colour
                    required property bool leads

                    x: 4
                    y: 4
                    z: leads ? 1 : 0
                    antialiasing: true

                    ShapePath {
                        strokeColor: Theme.player(line.colour)
                        strokeWidth: line.leads ? 3.5 : 2
                        fillColor: "transparent"
                        joinStyle: ShapePath.RoundJoin
                        capStyle: ShapePath.RoundCap
                        scale: Qt.size(plot.width, plot.height)

                        PathPolyline {
                            path: line.points
                        }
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
