import QtQuick
import QtQuick.Layouts
import Remi

// Holds the controls above a list. They scroll when they are open and the window is low.
VBox {
    id: head

    default property alias content: area.content
    readonly property real tallest: Window.height * 0.55

    spacing: 0
    Layout.fillWidth: true
    Layout.fillHeight: false
    Layout.topMargin: 4

    ScrollArea {
        id: area
        sideMargin: Theme.controlMargin
        spacing: 0
        Layout.fillWidth: true
        Layout.maximumHeight: head.tallest
    }
    Rule {
        visible: area.contentHeight > head.tallest
    }
}
