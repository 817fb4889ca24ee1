import QtQuick
import Remi

// Looks like a text field, but takes its keys from the keypad, so that no system keyboard opens.
Tappable {
    id: box

    required property string label
    required property string figure
    required property string working
    required property bool active
    required property bool selected
    required property bool wentOut
    required property bool doubted

    text: label
    fill: wentOut ? "transparent" : Theme.surface
    edge: wentOut ? "transparent" : doubted ? Theme.alert : active ? Theme.primary : Theme.outline
    edgeWidth: active || doubted ? 2 : 1
    radius: Theme.fieldRadius
    focusPolicy: Qt.NoFocus
    implicitHeight: Theme.touch * Theme.figureScale
    Accessible.name: label + ": " + figure
    Accessible.selected: active

    RingedZero {
        anchors.centerIn: parent
        visible: box.wentOut
    }
    Column {
        anchors.centerIn: parent
        visible: !box.wentOut
        spacing: -2

        Caption {
            visible: text !== ""
            width: box.width - 8
            text: box.working
            elide: Text.ElideLeft
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 1

            AppLabel {
                text: box.figure
                color: box.selected ? Theme.inkOnPrimary : Theme.ink
                font.pixelSize: Theme.score
                Accessible.ignored: true
                background: Rectangle {
                    visible: box.selected
                    color: Theme.primary
                    radius: 2
                }
            }
            Rectangle {
                visible: box.active && !box.selected
                width: 2
                height: Theme.score + 4
                color: Theme.primary
            }
        }
    }
}
