pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A row for each player, best first.
VBox {
    id: ranking

    required property RowModel players
    property bool showsNotes: false

    spacing: 0

    Repeater {
        model: ranking.players
        delegate: Rectangle {
            id: line

            required property string name
            required property string initial
            required property int colour
            required property int place
            required property string figure
            required property string second
            required property string note
            required property bool leads
            required property bool hasLeft
            readonly property string aside: hasLeft && second !== "" ? note + " · " + second : second === "" && (ranking.showsNotes || hasLeft) ? note : second
            readonly property bool oneLine: width > (200 + 7 * aside.length) * Theme.textScale + 40

            implicitHeight: Math.max(42, content.implicitHeight + 4)
            radius: Theme.buttonRadius
            color: leads ? Theme.goldWash : "transparent"
            Layout.fillWidth: true

            HBox {
                id: content
                anchors.fill: parent
                anchors.leftMargin: 8
                anchors.rightMargin: 12
                spacing: 8

                Figure {
                    text: line.place.toString()
                    color: Theme.inkMuted
                    font.pixelSize: Theme.body
                    Layout.preferredWidth: 20 * Theme.textScale
                }
                Disc {
                    initial: line.initial
                    colour: line.colour
                }
                GridBox {
                    columns: line.oneLine ? 2 : 1
                    rowSpacing: 0

                    AppLabel {
                        text: line.name
                        font.pixelSize: Theme.title
                        Layout.fillWidth: true
                    }
                    Caption {
                        visible: text !== ""
                        text: line.aside
                        font.pixelSize: Theme.small
                        Layout.fillWidth: !line.oneLine
                    }
                }
                AppLabel {
                    objectName: "total:" + line.name
                    text: line.figure
                    font.pixelSize: Theme.total
                    font.weight: Font.Bold
                    Layout.leftMargin: 4
                }
            }
        }
    }
}
