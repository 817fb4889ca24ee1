import QtQuick
import Remi

Rectangle {
    id: card

    // A code is a card such as "10H", a bare rank, or "X" for a joker.
    required property string code
    // The rank and the suit are sized for a card of this size.
    property real faceWidth: width
    readonly property int suit: "SHDC".indexOf(code.slice(-1))
    readonly property bool joker: code === "X"
    readonly property color ink: suit === 1 || suit === 2 ? Theme.suitRed : Theme.suitBlack

    implicitWidth: 28
    implicitHeight: Math.round(width * 1.5)
    radius: Math.min(Theme.cardRadius, width / 6)
    color: Theme.cardFace
    antialiasing: true

    Column {
        anchors.centerIn: parent

        AppLabel {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: !card.joker
            text: card.suit < 0 ? card.code : card.code.slice(0, -1)
            color: card.ink
            font.pixelSize: Math.max(1, Math.round(card.faceWidth * 0.58))
            font.weight: Font.Bold
            Accessible.ignored: true
        }
        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: name !== ""
            name: card.joker ? "star" : ["", "spade", "heart", "diamond", "club"][card.suit + 1]
            color: card.joker ? Theme.suitRed : card.ink
            size: Math.max(1, Math.round(card.faceWidth * (card.joker ? 0.7 : 0.54)))
        }
    }
}
