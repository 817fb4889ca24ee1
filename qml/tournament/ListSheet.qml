import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

Sheet {
    id: sheet

    required property RosterModel roster

    title: qsTr("One name a line")
    y: Math.min(72, Math.round((roomHeight - height) / 2))
    onOpened: names.forceActiveFocus()

    Connections {
        target: sheet.roster

        function onPasted(text: string): void {
            names.remove(names.selectionStart, names.selectionEnd);
            names.insert(names.cursorPosition, text);
        }
    }
    Flickable {
        implicitHeight: Math.min(200, sheet.roomHeight - 150)
        clip: true
        Layout.fillWidth: true
        Layout.margins: 4

        T.TextArea.flickable: T.TextArea {
            id: names
            objectName: "nameList"
            implicitHeight: contentHeight + 24
            padding: 12
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            selectByMouse: true
            color: Theme.ink
            selectionColor: Theme.primary
            selectedTextColor: Theme.inkOnPrimary
            font.pixelSize: Theme.body
            Accessible.name: sheet.title
            Keys.onTabPressed: paste.forceActiveFocus(Qt.TabFocusReason)
            background: Rectangle {
                radius: Theme.fieldRadius
                color: Theme.surface
                border.width: names.activeFocus ? 2 : 1
                border.color: names.activeFocus ? Theme.primary : Theme.outline
            }
        }
    }
    HBox {
        Layout.alignment: Qt.AlignRight
        Layout.margins: 4

        AppButton {
            id: paste
            objectName: "paste"
            kind: AppButton.Tonal
            text: qsTr("Paste")
            onActivated: sheet.roster.paste()
        }
        AppButton {
            objectName: "addList"
            text: qsTr("Add")
            horizontalPadding: 20
            onActivated: {
                if (!sheet.roster.addList(names.text))
                    return;
                names.clear();
                sheet.close();
            }
        }
    }
}
