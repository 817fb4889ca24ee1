import QtQuick
import Remi

// The box of a row that can be ticked. The row itself takes the tap.
Rectangle {
    id: box

    required property bool on

    implicitWidth: 22
    implicitHeight: 22
    radius: 5
    color: on ? Theme.primary : Theme.surface
    border.width: on ? 0 : 2
    border.color: Theme.outline

    Icon {
        anchors.centerIn: parent
        name: box.on ? "check" : ""
        color: Theme.inkOnPrimary
        size: 16
    }
}
