import QtQuick
import Remi
import Remi.ViewModels

// This window is meant for a projector. F11 or a double click makes it fill the screen.
Window {
    id: window

    required property WallModel wall

    function toggleFullScreen(): void {
        visibility = visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen;
    }

    objectName: "wallWindow"
    width: 1280
    height: 720
    visible: true
    transientParent: null
    title: wall.texts.title
    color: Theme.felt
    onVisibleChanged: if (!visible) wall.close()

    WallFrame {
        anchors.fill: parent
        wall: window.wall
        Keys.onEscapePressed: window.showNormal()
        Keys.onPressed: event => {
            if (event.key === Qt.Key_F11)
                window.toggleFullScreen();
        }

        TapHandler {
            onDoubleTapped: window.toggleFullScreen()
        }
    }
}
