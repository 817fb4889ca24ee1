import QtQuick
import QtQuick.Templates as T
import Remi

// Shows that there is more, for as long as there is.
T.ScrollBar {
    implicitWidth: 6
    implicitHeight: 6
    padding: 1
    minimumSize: 0.08
    visible: size < 0.995
    interactive: false
    Accessible.ignored: true

    contentItem: Rectangle {
        radius: 2
        color: Qt.alpha(Theme.outline, 0.7)
    }
}
