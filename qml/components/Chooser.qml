import QtQuick

// Asks for a file to read, or a folder to save in.
Item {
    id: chooser

    signal fileChosen(url file)
    signal folderChosen(url folder)

    // Loaded by name, since the dialogs bring all of Qt Quick Controls with them.
    function ask(title: string, start: url, wantsFolder: bool): void {
        dialogs.setSource("");
        dialogs.setSource("ChooserDialogs.qml", { "chooser": chooser, "title": title, "start": start, "wantsFolder": wantsFolder });
    }

    function askFile(title: string, start: url): void {
        ask(title, start, false);
    }

    function askFolder(): void {
        ask(qsTr("Pick a folder to save in"), "", true);
    }

    objectName: "chooser"
    visible: false

    Loader {
        id: dialogs
    }
}
