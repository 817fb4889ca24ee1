import QtQuick
import Remi

// A ringed zero marks the player who went out.
Rectangle {
    implicitWidth: 32 * Theme.figureScale
    implicitHeight: implicitWidth
    radius: width / 2
    color: "transparent"
    border.width: 2
    border.color: Theme.primary

    AppLabel {
        anchors.centerIn: parent
        text: "0"
        color: Theme.primary
        font.pixelSize: Theme.score - 2
        Accessible.ignored: true
    }
}
