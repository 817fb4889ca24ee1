import QtQuick

// Asks for a file to read.
Item {
    id: chooser

    signal fileChosen(url file)

    // On Linux, Qt may have only a dialog of its own to offer, which is in English and does not fit a phone.
    function askFile(title: string, start: url): void {
        dialog.setSource("");
        dialog.setSource(Qt.platform.os === "linux" ? "FolderSheet.qml" : "SystemOpenDialog.qml", { "chooser": chooser, "title": title, "start": start });
    }

    visible: false

    Loader {
        id: dialog
    }
}
