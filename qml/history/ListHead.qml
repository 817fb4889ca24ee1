import QtQuick
import QtQuick.Layouts
import Remi

// The controls above a list. They scroll when they are open and the window is low.
ScrollArea {
    sideMargin: Theme.controlMargin
    spacing: 0
    Layout.fillWidth: true
    Layout.maximumHeight: Window.height * 0.55
    Layout.topMargin: 4
}
