pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Every player's fields. The active one scrolls into view.
VBox {
    id: form

    required property EntryModel entry
    readonly property bool twoFields: entry.texts.columns.length > 1
    readonly property real fieldsWidth: (twoFields ? 140 : 96) * Theme.figureScale
    readonly property real resultWidth: (twoFields ? 60 : 76) * Theme.figureScale
    readonly property bool stacked: width - fieldsWidth - resultWidth < 84 * Theme.figureScale
    property Item activeRow: null

    spacing: 2

    // The headings are placed by the same widths as the fields. As a layout of their own they could be left behind.
    Item {
        id: headings

        readonly property real fieldsRoom: form.stacked ? width - form.resultWidth - 4 : form.fieldsWidth

        implicitHeight: result.implicitHeight
        Layout.fillWidth: true

        Row {
            x: result.x - 4 - headings.fieldsRoom
            spacing: 8

            Repeater {
                model: form.entry.texts.columns
                delegate: Caption {
                    required property int index
                    required property string modelData

                    objectName: "column" + index
                    width: form.twoFields ? (headings.fieldsRoom - 8) / 2 : headings.fieldsRoom
                    text: modelData
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
        Figure {
            id: result
            x: headings.width - width
            width: form.resultWidth
            text: form.twoFields ? qsTr("Score") : form.entry.texts.resultHeading
            color: Theme.inkMuted
            horizontalAlignment: Text.AlignRight
            rightPadding: 7
            font.pixelSize: Theme.caption
            font.weight: Font.Normal
        }
    }
    ScrollArea {
        id: area
        spacing: Theme.keyGap
        Layout.fillWidth: true
        Layout.fillHeight: true
        onHeightChanged: settle.restart()
        onContentHeightChanged: settle.restart()

        Repeater {
            model: form.entry.rows
            delegate: EntryRow {
                id: line

                required property int index
                readonly property bool active: row.active

                fieldsWidth: form.fieldsWidth
                resultWidth: form.resultWidth
                stacked: form.stacked
                showsScore: form.twoFields
                onFieldTapped: field => form.entry.pressAt(EntryKey.Select, index, field)
                onNameTapped: menu.open()
                onActiveChanged: if (active) form.activeRow = line
                Component.onCompleted: if (active) form.activeRow = line

                OnDemand {
                    id: menu
                    sourceComponent: PlayerMenu {
                        entry: form.entry
                        title: line.player.name
                        row: line.index
                        satOut: line.row.satOut
                        neverLaidDown: line.row.neverLaidDown
                        adjustment: line.row.adjustment
                    }
                }
            }
        }
    }
    DoubtNote {
        text: form.entry.texts.roundDoubt
        Layout.topMargin: 4
    }
    Timer {
        id: settle
        interval: 0
        onTriggered: if (form.activeRow) area.reveal(form.activeRow)
    }

    onActiveRowChanged: settle.restart()
}
