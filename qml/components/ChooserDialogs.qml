import QtQuick
import QtQuick.Dialogs
import Remi

Item {
    id: dialogs

    required property Chooser chooser
    required property string title
    required property url start
    required property bool wantsFolder

    Component.onCompleted: {
        if (String(start) !== "")
            file.currentFolder = start;
        if (wantsFolder)
            folder.open();
        else
            file.open();
    }

    FileDialog {
        id: file
        title: dialogs.title
        onAccepted: dialogs.chooser.fileChosen(selectedFile)
    }
    FolderDialog {
        id: folder
        objectName: "folderDialog"
        title: dialogs.title
        acceptLabel: qsTr("Choose")
        onAccepted: dialogs.chooser.folderChosen(String(selectedFolder) === "" ? currentFolder : selectedFolder)
    }
}
