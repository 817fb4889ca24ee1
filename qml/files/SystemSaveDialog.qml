import QtQuick
import QtQuick.Dialogs
import Remi.ViewModels

// Asks where a copy of a file that Remi has saved is to go.
FileDialog {
    required property Session session
    required property string path
    required property string name

    fileMode: FileDialog.SaveFile
    onAccepted: session.copyFile(path, selectedFile)
    Component.onCompleted: {
        selectedFile = "file:" + name;
        open();
    }
}
