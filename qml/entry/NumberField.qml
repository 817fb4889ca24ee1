import QtQuick
import Remi
import Remi.ViewModels

// This looks like a text field, but takes its keys from the keypad, so that no system keyboard opens.
Tappable {
    id: box

    required property numberBox row

    text: row.label
    fill: row.wentOut ? "transparent" : Theme.surface
    edge: row.wentOut ? "transparent" : row.doubted ? Theme.alert : row.active ? Theme.primary : Theme.outline
    edgeWidth: row.active || row.doubted ? 2 : 1
    radius: Theme.fieldRadius
    focusPolicy: Qt.NoFocus
    implicitHeight: Theme.touch * Theme.figureScale
    Accessible.name: row.label + ": " + row.figure
    Accessible.selected: row.active

    // A screen reader stays on the keypad, so it is told where the keys go and what they have made.
    Announcer {
        text: box.row.active ? box.Accessible.name : ""
    }
    RingedZero {
        anchors.centerIn: parent
        visible: box.row.wentOut
    }
    Column {
        anchors.centerIn: parent
        visible: !box.row.wentOut
        spacing: -2

        Caption {
            visible: text !== ""
            width: box.width - 8
            text: box.row.working
            elide: Text.ElideLeft
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 1

            Figure {
                width: Math.min(implicitWidth, box.width - 10)
                text: box.row.figure
                color: box.row.selected ? Theme.inkOnPrimary : Theme.ink
                font.pixelSize: Theme.score
                Accessible.ignored: true
                background: Rectangle {
                    visible: box.row.selected
                    color: Theme.primary
                    radius: 2
                }
            }
            Rectangle {
                visible: box.row.active && !box.row.selected
                width: 2
                height: Theme.score + 4
                color: Theme.primary
            }
        }
    }
}
