import QtQuick
import Remi

// A ring marks the player who went out. Inside it is their zero, or what house rules give in its place.
Rectangle {
    id: ring

    property string figure: "0"
    property real widest: Infinity

    implicitWidth: Math.min(widest, Math.max(implicitHeight, number.implicitWidth + 4))
    implicitHeight: 32 * Theme.figureScale
    radius: height / 2
    color: "transparent"
    border.width: 2
    border.color: Theme.primary

    Figure {
        id: number
        anchors.fill: parent
        leftPadding: 4
        rightPadding: 4
        text: ring.figure
        color: Theme.primary
        font.pixelSize: Theme.score - 2
        Accessible.ignored: true
    }
}
