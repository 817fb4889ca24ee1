import QtQuick
import Remi

// A card that was tapped in, and that a tap takes away.
Tappable {
    id: tapped

    required property string code

    text: qsTr("Take away %1").arg(code === "X" ? qsTr("Joker") : code)
    width: Theme.touch
    height: 56
    radius: Theme.fieldRadius

    PlayingCard {
        anchors.centerIn: parent
        code: tapped.code
        width: 40
        height: 54
        faceWidth: 34
        border.color: Theme.outline
    }
}
