import QtQuick
import QtQuick.Dialogs
import Remi.ViewModels

FileDialog {
    required property RuleSetsModel ruleSets
    // The row to save, or -1 to add a file.
    required property int toSave

    objectName: "fileDialog"
    fileMode: toSave < 0 ? FileDialog.OpenFile : FileDialog.SaveFile
    nameFilters: [qsTr("Remi rules (*.json)")]
    defaultSuffix: "json"
    onAccepted: toSave < 0 ? ruleSets.addFile(selectedFile) : ruleSets.saveFile(toSave, selectedFile)
    Component.onCompleted: open()
}
