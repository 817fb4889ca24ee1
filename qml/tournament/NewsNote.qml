import QtQuick
import QtQuick.Layouts
import Remi

// Who is out and who moves where, to be read out to the room.
Rectangle {
    id: note

    required property string text

    objectName: "news"
    visible: text !== ""
    implicitHeight: area.implicitHeight
    radius: Theme.buttonRadius
    color: Theme.goldWash
    Layout.fillWidth: true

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
