import QtQuick
import Remi

// Shows the QR code for phones.
Rectangle {
    id: invitation

    required property string url

    objectName: "invitation"
    visible: url !== ""
    radius: Theme.paperRadius
    color: Theme.feltRaised

    Rectangle {
        id: card
        x: 8
        y: 8
        width: height
        height: invitation.height - 16
        radius: Theme.buttonRadius
        color: "white"

        QrCode {
            anchors.fill: parent
            anchors.margins: 1
            url: invitation.url
        }
    }
    Paragraph {
        anchors.verticalCenter: parent.verticalCenter
        x: card.x + card.width + 16
        width: invitation.width - x - 16
        text: qsTr("Scan to find your table, and to send your own score.")
        color: Theme.feltInk
        font.pixelSize: 22
        font.weight: Font.Medium
    }
}
