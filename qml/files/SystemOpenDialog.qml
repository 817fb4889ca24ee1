import QtQuick
import QtQuick.Dialogs
import Remi

FileDialog {
    required property Chooser chooser
    required property url start

    onAccepted: chooser.fileChosen(selectedFile)
    Component.onCompleted: {
        if (String(start) !== "")
            currentFolder = start;
        open();
    }
}
