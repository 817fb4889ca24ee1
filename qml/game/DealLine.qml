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
        // Before a layout has given it room, it would wrap at every letter.
        wrapMode: width >= Theme.touch ? Text.Wrap : Text.NoWrap
        maximumLineCount: 2
        Layout.fillWidth: true
    }
}
