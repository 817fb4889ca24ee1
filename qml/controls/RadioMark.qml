import QtQuick
import Remi

// The dot of one option among a few. The card that holds it takes the tap.
Rectangle {
    id: mark

    required property bool on

    implicitWidth: 22
    implicitHeight: 22
    radius: 11
    color: "transparent"
    border.width: 2
    border.color: on ? Theme.primary : Theme.outline

    Rectangle {
        anchors.centerIn: parent
        visible: mark.on
        width: 10
        height: 10
        radius: 5
        color: Theme.primary
    }
}
