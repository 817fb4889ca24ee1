import QtQuick

// Asks for a file to read.
Item {
    id: chooser

    signal fileChosen(url file)

    // Loaded by name, since the dialog brings all of Qt Quick Controls with it.
    function askFile(title: string, start: url): void {
        dialog.setSource("");
        dialog.setSource("ChooserDialog.qml", { "chooser": chooser, "title": title, "start": start });
    }

    objectName: "chooser"
    visible: false

    Loader {
        id: dialog
    }
}
