import QtQuick
import Remi

// Shows what is chosen, and opens a sheet to choose something else.
Tappable {
    id: button

    // This is true while the choice is not the usual one.
    property bool marked: false

    fill: marked ? Theme.primary : Theme.tonal
    ink: marked ? Theme.inkOnPrimary : Theme.ink
    implicitWidth: label.implicitWidth + 40
    implicitHeight: Math.max(Theme.touch, label.implicitHeight + 8)

    AppLabel {
        id: label
        anchors.verticalCenter: parent.verticalCenter
        x: Math.round((button.width - width - 20) / 2)
        width: Math.min(implicitWidth, button.width - 30)
        text: button.text
        color: button.ink
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 11
        font.pixelSize: Theme.small
        Accessible.ignored: true
    }
    Icon {
        anchors.verticalCenter: parent.verticalCenter
        x: label.x + label.width + 4
        name: "down"
        color: button.ink
        size: 16
    }
}
