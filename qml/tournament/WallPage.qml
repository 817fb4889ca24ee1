import QtQuick
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// The wall display on a system that has only one window. It covers the app until Back or its button closes it.
T.Popup {
    id: page

    required property WallModel wall

    parent: T.Overlay.overlay
    width: parent ? parent.width : 0
    height: parent ? parent.height : 0
    visible: true
    modal: true
    focus: true
    onClosed: wall.close()

    contentItem: WallFrame {
        wall: page.wall
    }
}
