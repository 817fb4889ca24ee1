pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property FilesModel model

    pageModel: model
    title: model.oneGame ? qsTr("Export this game") : qsTr("Import and export")

    JobBar {
        job: page.model.job
    }
    PageScroll {
        enabled: !page.model.job.running

        SectionLabel {
            visible: !page.model.oneGame
            text: qsTr("Import")
        }
        FileButton {
            objectName: "importFile"
            visible: !page.model.oneGame
            iconName: "folder"
            text: qsTr("A spreadsheet or a Remi export")
            onActivated: page.model.importFile()
        }
        FileButton {
            objectName: "importPasted"
            visible: !page.model.oneGame
            iconName: "pencil"
            text: qsTr("Text that you have copied")
            onActivated: page.model.importClipboard()
        }
        Repeater {
            model: page.model.oneGame ? null : page.model.imports
            delegate: HBox {
                id: line

                required property batchRow row

                Paragraph {
                    text: line.row.summary
                    font.pixelSize: Theme.small
                    leftPadding: 4
                }
                AppButton {
                    objectName: "takeBack" + line.row.batch
                    kind: AppButton.Plain
                    text: qsTr("Take back", "an import")
                    guarded: true
                    onActivated: page.model.takeBack(line.row.batch)
                }
            }
        }
        SectionLabel {
            text: page.model.oneGame ? qsTr("Save as") : qsTr("Export every game")
            Layout.topMargin: page.model.oneGame ? 0 : 12
        }
        Repeater {
            model: [qsTr("A picture, for the group chat"), qsTr("A few lines of text"), qsTr("PDF, to print"), qsTr("A spreadsheet (xlsx)"), qsTr("A spreadsheet (CSV)"), qsTr("JSON, for another Remi")]
            delegate: FileButton {
                required property int index
                required property string modelData
                readonly property string extension: ["png", "txt", "pdf", "xlsx", "csv", "json"][index]

                objectName: "export:" + extension
                visible: index > 1 || page.model.oneGame
                iconName: ["picture", "lines", "print", "sheet", "sheet", "share"][index]
                text: modelData
                onActivated: page.model.save(extension)
            }
        }
    }
    LossSheet {
        files: page.model
    }
}
