pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

Item {
    id: line

    required property roundRow row
    required property real numberWidth
    required property real columnsX
    required property real columnWidth
    required property bool roomy

    signal numberTapped
    signal cellTapped(int seat)
    signal focusEntered

    Rule {
        width: line.width
    }
    Tappable {
        objectName: "round" + line.row.number
        width: line.numberWidth
        height: line.height
        text: qsTr("Round %1").arg(line.row.number)
        enabled: line.row.played
        opacity: 1
        radius: Theme.fieldRadius
        onActivated: line.numberTapped()
        onActiveFocusChanged: if (activeFocus) line.focusEntered()

        Row {
            anchors.verticalCenter: parent.verticalCenter
            x: line.roomy ? 8 : (parent.width - width) / 2
            spacing: 8

            AppLabel {
                id: numeral
                text: line.row.number.toString()
                color: line.row.current ? Theme.primary : line.roomy ? Theme.ink : Theme.inkMuted
                font.pixelSize: line.roomy ? Theme.body : Theme.small
                Accessible.ignored: true
            }
            Caption {
                anchors.baseline: numeral.baseline
                visible: line.roomy
                width: Math.min(implicitWidth, line.numberWidth - numeral.width - 16)
                text: line.row.label
                color: line.row.current ? Theme.primary : Theme.inkMuted
                font.pixelSize: Theme.small
                font.weight: line.row.current ? Font.Bold : Font.Normal
            }
        }
    }
    Row {
        x: line.columnsX

        Repeater {
            model: line.row.cells.length
            delegate: SheetCell {
                required property int index

                row: line.row.cellAt(index)
                objectName: "cell" + line.row.number + ":" + row.seat
                width: line.columnWidth
                height: line.height
                roomy: line.roomy
                waiting: line.row.current
                onActivated: line.cellTapped(row.seat)
                onActiveFocusChanged: if (activeFocus) line.focusEntered()
            }
        }
    }
}
