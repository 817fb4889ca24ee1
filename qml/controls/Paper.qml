import QtQuick
import Remi

Rectangle {
    id: paper

    // It runs off the window's lower edge, with no corners there.
    property bool bleeds: false

    radius: Theme.paperRadius
    color: Theme.paper

    Rectangle {
        visible: paper.bleeds
        anchors.bottom: parent.bottom
        width: parent.width
        height: paper.radius
        color: paper.color
    }
}
