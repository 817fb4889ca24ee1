import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi

// A text field with its name above it.
VBox {
    id: field

    required property string label
    property alias text: input.text
    property alias inputMethodHints: input.inputMethodHints
    property string placeholder

    signal edited(string typed)
    signal accepted

    function takeFocus(): void {
        input.forceActiveFocus();
        input.selectAll();
    }

    spacing: 4
    Layout.fillWidth: true

    Caption {
        text: field.label
        leftPadding: 4
        // Before a layout has given it room, it would wrap at every letter, and Qt 6.4 can keep that height.
        wrapMode: width >= Theme.touch ? Text.Wrap : Text.NoWrap
        fontSizeMode: Text.FixedSize
        font.pixelSize: 12 * Theme.figureScale
        Layout.fillWidth: true
        Accessible.ignored: true
    }
    T.TextField {
        id: input
        implicitHeight: Math.max(Theme.touch, contentHeight + 16)
        implicitWidth: Theme.touch
        leftPadding: 12
        rightPadding: 12
        verticalAlignment: TextInput.AlignVCenter
        selectByMouse: true
        autoScroll: activeFocus
        color: Theme.ink
        selectionColor: Theme.primary
        selectedTextColor: Theme.inkOnPrimary
        font.pixelSize: Theme.body
        Layout.fillWidth: true
        Accessible.name: field.label
        onTextEdited: field.edited(text)
        onAccepted: field.accepted()

        background: Rectangle {
            radius: Theme.fieldRadius
            color: Theme.surface
            border.width: input.activeFocus ? 2 : 1
            border.color: input.activeFocus ? Theme.primary : Theme.outline

            Caption {
                anchors.fill: parent
                anchors.margins: 12
                visible: input.length === 0 && input.preeditText === ""
                text: field.placeholder
                font.pixelSize: Theme.body
            }
        }
    }
}
