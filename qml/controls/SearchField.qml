import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi

T.TextField {
    id: field

    required property string hint
    property bool overFelt: false

    implicitWidth: Theme.touch
    implicitHeight: Math.max(Theme.touch, contentHeight + 16)
    leftPadding: 44
    rightPadding: length > 0 ? Theme.touch : 12
    verticalAlignment: TextInput.AlignVCenter
    selectByMouse: true
    maximumLength: 200
    inputMethodHints: Qt.ImhNoPredictiveText
    color: overFelt ? Theme.feltInk : Theme.ink
    selectionColor: overFelt ? Theme.feltInk : Theme.primary
    selectedTextColor: overFelt ? Theme.felt : Theme.inkOnPrimary
    font.pixelSize: Theme.body
    Layout.fillWidth: true
    Accessible.name: hint

    background: Rectangle {
        radius: Theme.buttonRadius
        color: field.overFelt ? Theme.feltRaised : Theme.surface
        border.width: field.activeFocus ? 2 : field.overFelt ? 0 : 1
        border.color: field.overFelt ? Theme.feltInk : field.activeFocus ? Theme.primary : Theme.outline

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            x: 14
            name: "search"
            color: field.overFelt ? Theme.feltInkMuted : Theme.inkMuted
            size: 20
        }
        Caption {
            anchors.fill: parent
            anchors.leftMargin: field.leftPadding
            anchors.rightMargin: 8
            visible: field.length === 0 && field.preeditText === ""
            text: field.hint
            color: field.overFelt ? Theme.feltInkMuted : Theme.inkMuted
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 12
            font.pixelSize: Theme.body
        }
    }

    IconButton {
        objectName: "clearSearch"
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        visible: field.length > 0
        iconName: "close"
        text: qsTr("Clear the search")
        ink: field.color
        onActivated: {
            field.remove(0, field.length);
            field.textEdited();
        }
    }
}
