import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Backs up, restores, and moves everything to another device.
VBox {
    id: backups

    required property FilesModel files

    component Hint: Paragraph {
        color: Theme.inkMuted
        font.pixelSize: Theme.small
        leftPadding: 4
    }

    enabled: !files.job.running
    spacing: 8

    SectionLabel {
        text: qsTr("Backups")
    }
    Hint {
        text: qsTr("Remi keeps a backup for each of the last seven days that you played. Restoring one keeps a copy of what it replaces.")
    }
    FileButton {
        objectName: "export:db"
        iconName: "share"
        text: qsTr("Back up now")
        onActivated: backups.files.save("db")
    }
    FileButton {
        objectName: "restore"
        iconName: "undo"
        text: qsTr("Restore a backup")
        onActivated: backups.files.restore()
    }
    SectionLabel {
        text: qsTr("Move to another device")
        Layout.topMargin: 12
    }
    Hint {
        text: qsTr("One file carries the games, house rules, leagues and payments. The other device adds what it lacks, and keeps its own.")
    }
    FileButton {
        objectName: "moveOut"
        iconName: "share"
        text: qsTr("Save the file for another device")
        onActivated: backups.files.save("json")
    }
    FileButton {
        objectName: "moveIn"
        iconName: "import"
        text: qsTr("Open a file from another device")
        onActivated: backups.files.importFile()
    }
}
