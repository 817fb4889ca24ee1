pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Lists what has been received, so that any of it can be taken back.
Sheet {
    id: sheet

    required property FilesModel files

    title: qsTranslate("ReceivePage", "Received earlier")
    closeText: qsTranslate("TopBar", "Close")

    Repeater {
        model: sheet.files.imports
        delegate: HBox {
            id: line

            required property batchRow row

            VBox {
                spacing: 0
                Layout.leftMargin: 8

                Paragraph {
                    text: line.row.source
                    font.weight: Font.Medium
                }
                Paragraph {
                    text: line.row.summary
                    color: Theme.inkMuted
                    font.pixelSize: Theme.small
                }
            }
            AppButton {
                objectName: "takeBack" + line.row.batch
                kind: AppButton.Plain
                text: qsTr("Take back", "an import")
                guarded: true
                Accessible.name: text + ": " + line.row.source + ", " + line.row.summary
                onActivated: {
                    sheet.close();
                    sheet.files.takeBack(line.row.batch);
                }
            }
        }
    }
    LossSheet {
        files: sheet.files
    }
}
