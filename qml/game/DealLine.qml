import QtQuick
import QtQuick.Layouts
import Remi

HBox {
    id: line

    required property string text

    spacing: 6

    Icon {
        name: "cards"
        color: Theme.feltInk
        size: 20
    }
    AppLabel {
        objectName: "deal"
        text: line.text
        color: Theme.feltInk
        elide: Text.ElideMiddle
        Layout.fillWidth: true
    }
}
