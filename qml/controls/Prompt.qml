import QtQuick
import QtQuick.Layouts
import Remi

// Asks for one line of text. The owner closes it once the text is accepted.
Sheet {
    id: prompt

    required property string label
    required property string confirm
    // Adds a field for a number.
    property string secondLabel
    property string initial
    property bool numeric: false

    signal submitted(string typed, string second)

    // Clear of a phone's own keyboard.
    y: Math.min(72, Math.round((roomHeight - height) / 2))
    onOpened: {
        field.text = initial;
        secondField.text = "";
        field.takeFocus();
    }

    AppField {
        id: field
        objectName: "promptField"
        label: prompt.label
        inputMethodHints: prompt.numeric ? Qt.ImhFormattedNumbersOnly : Qt.ImhNone
        Layout.margins: 4
        onAccepted: prompt.submitted(text, secondField.text)
    }
    AppField {
        id: secondField
        objectName: "promptSecond"
        visible: label !== ""
        label: prompt.secondLabel
        placeholder: "0"
        inputMethodHints: Qt.ImhFormattedNumbersOnly
        Layout.margins: 4
        onAccepted: prompt.submitted(field.text, text)
    }
    HBox {
        Layout.alignment: Qt.AlignRight
        Layout.margins: 4

        AppButton {
            objectName: "promptCancel"
            kind: AppButton.Plain
            text: qsTr("Cancel")
            onActivated: prompt.close()
        }
        AppButton {
            objectName: "promptConfirm"
            text: prompt.confirm
            horizontalPadding: 20
            guarded: true
            onActivated: prompt.submitted(field.text, secondField.text)
        }
    }
}
