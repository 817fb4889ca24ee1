import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Remi

// The save dialog that Qt 6.4 draws itself replaces a file without asking. This asks instead, and tells a system's
// dialog not to, since QML cannot learn which of the two is shown. From Qt 6.8 on it is not used.
SystemFileDialog {
    id: dialog

    readonly property Sheet question: Sheet {
        parent: (dialog.parentWindow as Window).contentItem
        onClosed: dialog.model.cancel()

        HBox {
            Layout.alignment: Qt.AlignRight
            Layout.margins: 4

            AppButton {
                objectName: "keepFile"
                kind: AppButton.Plain
                text: qsTr("Cancel")
                onActivated: dialog.question.close()
            }
            AppButton {
                objectName: "replaceFile"
                text: qsTr("Replace")
                guarded: true
                onActivated: {
                    dialog.model.choose(dialog.selectedFile);
                    dialog.question.close();
                }
            }
        }
    }

    acceptanceIsFinal: false
    // Qt 6.4 does not describe these options to its own linter.
    options: FileDialog.DontConfirmOverwrite // qmllint disable

    onAccepted: {
        const taken = model.nameIfTaken(selectedFile);
        question.title = qsTr("%1 already exists. Replace it?").arg(taken);
        if (taken === "")
            model.choose(selectedFile);
        else
            question.open();
    }
}
