import QtQuick
import QtQuick.Layouts
import Remi

// A sheet whose fields take effect together. The owner closes it once they are accepted.
Sheet {
    id: form

    property string confirm: qsTr("Save")
    property bool ready: true
    // Escape, Back or a tap outside closed it last time, so its fields are to be as they were left.
    property bool interrupted: false
    property bool answered: false

    signal submitted

    forTyping: true
    onSubmitted: answered = true
    onAboutToHide: {
        interrupted = !answered;
        answered = false;
    }
    footer: [
        AppButton {
            objectName: "promptCancel"
            kind: AppButton.Plain
            text: qsTr("Cancel")
            onActivated: {
                form.answered = true;
                form.close();
            }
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

    // The owner closes the sheet at once if it accepts, so one that is still open has been refused.
    Timer {
        running: form.answered
        interval: 0
        onTriggered: form.answered = false
    }
}
