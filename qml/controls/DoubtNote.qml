import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

Rectangle {
    id: note

    required property string text

    objectName: "doubt"
    visible: text !== ""
    implicitHeight: words.implicitHeight + 14
    radius: Theme.fieldRadius
    color: Theme.alertWash
    Layout.fillWidth: true
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    Announcer {
        text: note.text
    }
    Icon {
        x: 10
        anchors.verticalCenter: parent.verticalCenter
        name: "warning"
        color: Theme.alert
        size: 18
    }
    Paragraph {
        id: words
        x: 36
        y: 7
        width: note.width - 44
        text: note.text
        color: Theme.alert
        font.pixelSize: Theme.small
        Accessible.ignored: true
    }
}
