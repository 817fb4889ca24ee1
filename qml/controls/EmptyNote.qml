import QtQuick
import QtQuick.Layouts
import Remi

// What an empty list says: why it is empty, and what to do next.
VBox {
    id: note

    required property string iconName
    required property string text

    spacing: 12
    Layout.margins: 24

    Icon {
        name: note.iconName
        color: Theme.outline
        size: 40
        Layout.alignment: Qt.AlignHCenter
    }
    Paragraph {
        text: note.text
        color: Theme.inkMuted
        horizontalAlignment: Text.AlignHCenter
    }
}
