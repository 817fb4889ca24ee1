import QtQuick
import Remi

// `text` is its accessible name.
Tappable {
    id: button

    required property string iconName

    ink: Theme.feltInk

    Icon {
        anchors.centerIn: parent
        name: button.iconName
        color: button.ink
    }
}
