import QtQuick
import QtQuick.Layouts
import Remi

// A sheet whose fields take effect together. The owner closes it once they are accepted.
Sheet {
    id: form

    property string confirm: qsTr("Save")
    property bool ready: true

    signal submitted

    forTyping: true
    footer: [
        AppButton {
            objectName: "promptCancel"
            kind: AppButton.Plain
            text: qsTr("Cancel")
            onActivated: form.close()
        },
        AppButton {
            objectName: "promptConfirm"
            enabled: form.ready
            text: form.confirm
            guarded: true
            Layout.fillWidth: true
            onActivated: form.submitted()
        }
    ]
}
