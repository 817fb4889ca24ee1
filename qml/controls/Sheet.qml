import QtQuick
import QtQuick.Templates as T
import Remi

// A dialog or a menu. It sits at the foot of a phone, under the thumb, and in the middle of a wide window.
T.Popup {
    id: sheet

    property string title
    default property alias content: area.content
    readonly property real roomWidth: parent ? parent.width : 0
    readonly property real roomHeight: parent ? parent.height : 0

    // From Qt 6.9 on, the window keeps this item inside the safe area. Its overlay reaches under the system's bars.
    parent: T.ApplicationWindow.contentItem
    x: Math.round((roomWidth - width) / 2)
    y: Math.round(roomWidth < 600 ? roomHeight - height - 8 : (roomHeight - height) / 2)
    width: Math.min(roomWidth - 16, 420 * Theme.figureScale)
    height: Math.min(roomHeight - 16, area.implicitHeight + 2 * padding)
    padding: 8
    modal: true
    focus: true

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Paper {
        border.color: Theme.line
    }
    contentData: ScrollArea {
        id: area
        anchors.fill: parent
        sideMargin: 4
        endMargin: 4
        spacing: 4

        Heading {
            visible: text !== ""
            text: sheet.title
            padding: 8
            wrapMode: Text.Wrap
        }
    }
}
