import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Says who is out and who moves where, for the director to read out to the room.
Rectangle {
    id: note

    required property string text

    objectName: "news"
    visible: text !== ""
    implicitHeight: area.implicitHeight
    radius: Theme.buttonRadius
    color: Theme.goldWash
    Layout.fillWidth: true
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    Announcer {
        text: note.text
    }
    ScrollArea {
        id: area
        anchors.fill: parent
        sideMargin: 12
        endMargin: 8

        Paragraph {
            text: note.text
        }
    }
}
