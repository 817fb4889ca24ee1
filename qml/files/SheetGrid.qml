pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// The top of the sheet as it is read. A tap on a heading says what that column is.
Rectangle {
    id: grid

    required property ImportModel preview
    readonly property real columnWidth: Math.max(56 * Theme.figureScale, Math.floor((width - 2) / Math.max(1, preview.columns.count)))
    readonly property real rowHeight: 26 * Theme.figureScale
    readonly property real headHeight: Theme.touch * Theme.figureScale

    signal headingTapped(int column, string name, string role)

    implicitHeight: columns.height + 2 + (more.visible ? more.height : 0)
    radius: 4
    color: Theme.surface
    border.color: Theme.line
    Layout.fillWidth: true

    ListView {
        id: columns
        x: 1
        y: 1
        width: grid.width - 2
        height: grid.headHeight + grid.preview.texts.rowsShown * grid.rowHeight
        orientation: ListView.Horizontal
        model: grid.preview.columns
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        T.ScrollBar.horizontal: ScrollMark {}

        // The view may not be moved while it is making its columns.
        Timer {
            running: grid.preview.askedColumn >= 0 && !grid.preview.job.running
            interval: 0
            onTriggered: columns.positionViewAtIndex(grid.preview.askedColumn, ListView.Contain)
        }

        delegate: Column {
            id: column

            required property int index
            required property importColumnRow row
            readonly property bool asked: row.asked

            Tappable {
                id: heading
                objectName: "column:" + column.row.name
                width: grid.columnWidth
                height: grid.headHeight
                enabled: !column.row.fixed
                opacity: 1
                text: column.row.name + ": " + column.row.role
                radius: 0
                fill: column.asked ? Theme.alertWash : column.row.leftOut ? Theme.tonal : Theme.felt
                ink: column.asked ? Theme.alert : column.row.leftOut ? Theme.inkMuted : Theme.feltInk
                edge: column.asked ? Theme.alert : Theme.feltRaised
                edgeWidth: column.asked ? 2 : column.row.leftOut ? 0 : 1
                onActiveFocusChanged: if (activeFocus) columns.positionViewAtIndex(column.index, ListView.Contain)
                onActivated: grid.headingTapped(column.index, column.row.name, column.row.role)

                Figure {
                    width: heading.width
                    height: heading.height - 14
                    padding: 3
                    text: column.row.role + (column.asked ? "?" : "")
                    color: heading.ink
                    font.pixelSize: 12 * Theme.figureScale
                    Accessible.ignored: true
                }
                Icon {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: heading.height - 20
                    visible: heading.enabled
                    name: "down"
                    color: heading.ink
                    size: 14
                }
            }
            Repeater {
                model: column.row.cells
                delegate: Figure {
                    required property int index
                    required property string modelData

                    width: grid.columnWidth
                    height: grid.rowHeight
                    leftPadding: 3
                    rightPadding: 3
                    text: modelData
                    color: column.row.leftOut ? Theme.inkMuted : Theme.ink
                    elide: Text.ElideRight
                    font.pixelSize: 14 * Theme.figureScale
                    font.weight: index === 0 ? Font.Medium : Font.Normal
                    font.strikeout: column.row.leftOut

                    Rectangle {
                        anchors.fill: parent
                        anchors.leftMargin: -1
                        anchors.topMargin: -1
                        color: "transparent"
                        border.color: Theme.line
                    }
                }
            }
        }
    }
    Caption {
        id: more
        visible: grid.preview.texts.moreRows > 0
        y: columns.height
        width: grid.width
        padding: 5
        text: qsTr("and %n more row(s)", "", grid.preview.texts.moreRows)
        horizontalAlignment: Text.AlignHCenter
    }
}
