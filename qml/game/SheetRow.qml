pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

Item {
    id: row

    required property int number
    required property string label
    required property bool played
    required property bool current
    required property RowModel cells
    required property real numberWidth
    required property real columnWidth
    required property bool roomy

    signal numberTapped
    signal cellTapped(int seat)
    signal focusEntered

    Rule {
        width: row.width
    }
    Row {
        Tappable {
            objectName: "round" + row.number
            width: row.numberWidth
            height: row.height
            text: qsTr("Round %1").arg(row.number)
            enabled: row.played
            opacity: 1
            radius: Theme.fieldRadius
            onActivated: row.numberTapped()
            onActiveFocusChanged: if (activeFocus) row.focusEntered()

            Row {
                anchors.verticalCenter: parent.verticalCenter
                x: row.roomy ? 8 : (parent.width - width) / 2
                spacing: 8

                AppLabel {
                    id: numeral
                    text: row.number.toString()
                    color: row.current ? Theme.primary : row.roomy ? Theme.ink : Theme.inkMuted
                    font.pixelSize: row.roomy ? Theme.body : Theme.small
                    Accessible.ignored: true
                }
                Caption {
                    anchors.baseline: numeral.baseline
                    visible: row.roomy
                    width: Math.min(implicitWidth, row.numberWidth - numeral.width - 16)
                    text: row.label
                    color: row.current ? Theme.primary : Theme.inkMuted
                    font.pixelSize: Theme.small
                    font.weight: row.current ? Font.Bold : Font.Normal
                }
            }
        }
        Repeater {
            model: row.cells
            delegate: SheetCell {
                required property int seat

                objectName: "cell" + row.number + ":" + seat
                width: row.columnWidth
                height: row.height
                roomy: row.roomy
                waiting: row.current
                onActivated: row.cellTapped(seat)
                onActiveFocusChanged: if (activeFocus) row.focusEntered()
            }
        }
    }
}
