import QtQuick
import QtQuick.Dialogs
import Remi.ViewModels

// The system's dialog for opening or saving a file. Qt draws one of its own on a system that has none.
FileDialog {
    required property FileDialogModel model
    // Whether the file that the user accepts needs no further question.
    property bool acceptanceIsFinal: true

    title: model.saving ? qsTr("Save as") : model.title
    fileMode: model.saving ? FileDialog.SaveFile : FileDialog.OpenFile
    acceptLabel: model.saving ? qsTr("Save") : qsTr("Open", "a file")
    rejectLabel: qsTr("Cancel")
    currentFolder: model.folder

    onAccepted: if (acceptanceIsFinal) model.choose(selectedFile)
    onRejected: model.cancel()
    Component.onCompleted: {
        if (model.saving)
            selectedFile = model.suggestedFile;
        open();
    }
}
