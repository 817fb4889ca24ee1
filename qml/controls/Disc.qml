import QtQuick
import Remi

// A player's one or two letters on their colour.
Rectangle {
    id: disc

    required property string initial
    required property int colour
    property int size: 28
    property bool hollow: false

    implicitWidth: size
    implicitHeight: size
    radius: size / 2
    color: hollow ? "transparent" : Theme.player(colour)
    border.width: hollow ? 1 : 0
    border.color: Theme.outline

    AppLabel {
        anchors.centerIn: parent
        text: disc.initial
        color: disc.hollow ? Theme.inkMuted : Theme.inkOnPlayer
        font.pixelSize: Math.round(disc.size * (disc.initial.length > 1 ? 0.44 : 0.48))
        font.weight: disc.hollow ? Font.Medium : Font.Bold
        Accessible.ignored: true
    }
}
