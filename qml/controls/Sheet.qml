import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi

// A dialog or a menu. It sits at the foot of a phone, under the thumb, and in the middle of a wide window.
T.Popup {
    id: sheet

    property string title
    // If this is set, a button with this text stands beside the title and closes the sheet.
    property string closeText
    // Keeps the sheet at the top of the window, clear of a phone's own keyboard.
    property bool forTyping: false
    default property alias content: area.content
    // These stay in view while the content scrolls.
    property alias footer: foot.data
    readonly property real roomWidth: parent ? parent.width : 0
    readonly property real roomHeight: parent ? parent.height : 0
    readonly property real middle: Math.round((roomHeight - height) / 2)

    // From Qt 6.9 on, the window keeps this item inside the safe area. Its overlay reaches under the system's bars.
    parent: T.ApplicationWindow.contentItem
    x: Math.round((roomWidth - width) / 2)
    y: Math.max(8, forTyping ? Math.min(72, middle) : roomWidth < 600 ? Math.round(roomHeight - height - 8) : middle)
    width: Math.min(roomWidth - 16, 420 * Theme.figureScale)
    height: Math.min(roomHeight - 16, column.implicitHeight + 2 * padding)
    padding: 8
    modal: true
    focus: true
    onVisibleChanged: {
        Notices.openSheets += visible ? 1 : -1;
        if (visible)
            Notices.sheetOpened();
    }
    Component.onDestruction: if (visible) Notices.openSheets -= 1

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Paper {
        border.color: Theme.line
    }
    contentData: VBox {
        id: column
        anchors.fill: parent
        spacing: 0

        HBox {
            visible: sheet.title !== ""
            spacing: 0
            Layout.fillHeight: false
            Layout.leftMargin: 4

            Heading {
                text: sheet.title
                padding: 8
                wrapMode: Text.Wrap
                fontSizeMode: Text.FixedSize
                font.pixelSize: 18 * Theme.figureScale
            }
            AppButton {
                objectName: "closeSheet"
                visible: text !== ""
                kind: AppButton.Plain
                text: sheet.closeText
                guarded: true
                onActivated: sheet.close()
            }
        }
        ScrollArea {
            id: area
            sideMargin: 4
            endMargin: 4
            spacing: 4
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
        HBox {
            id: foot
            visible: children.length > 0
            spacing: 8
            Layout.fillHeight: false
            Layout.margins: 4
        }
    }
}
