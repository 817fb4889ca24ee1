import QtQuick
import Remi

// Shows the QR code for phones, large enough to scan from across the room.
Paper {
    id: invitation

    required property string url

    objectName: "invitation"
    visible: url !== ""

    QrCode {
        id: code
        x: 24
        y: 24
        width: height
        height: invitation.height - 48
        url: invitation.url
    }
    Paragraph {
        anchors.verticalCenter: parent.verticalCenter
        x: code.x + code.width + 20
        width: invitation.width - x - 24
        text: qsTr("Scan to find your table, and to send your own score.")
        font.pixelSize: 36
        font.weight: Font.Bold
    }
}
