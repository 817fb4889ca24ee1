pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Backs up and restores.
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
        text: qsTr("Restore from a file")
        onActivated: backups.files.restore()
    }
    Fold {
        objectName: "copies"
        visible: backups.files.copies.count > 0
        label: qsTr("Remi's own backups")
        value: backups.files.copies.count.toString()

        Repeater {
            model: backups.files.copies
            delegate: HBox {
                id: line

                required property int index
                required property copyRow row

                Paragraph {
                    text: line.row.title
                    leftPadding: 4
                }
                AppButton {
                    objectName: "restoreCopy" + line.index
                    kind: AppButton.Plain
                    text: qsTr("Restore")
                    guarded: true
                    Accessible.name: text + ": " + line.row.title
                    onActivated: backups.files.restoreCopy(line.row.path)
                }
            }
        }
    }
    LossSheet {
        files: backups.files
    }
}
