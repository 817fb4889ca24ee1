pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Offers every game as one file.
Sheet {
    id: sheet

    required property FilesModel files

    title: qsTranslate("HistoryPage", "Export every game")
    closeText: qsTranslate("TopBar", "Close")

    JobBar {
        job: sheet.files.job
    }
    Repeater {
        model: ["pdf", "xlsx", "csv"]
        delegate: FileButton {
            required property int index
            required property string modelData

            objectName: "export:" + modelData
            enabled: !sheet.files.job.running
            iconName: index === 0 ? "print" : "sheet"
            text: [qsTranslate("SendSheet", "PDF, to print"), qsTranslate("SendSheet", "A spreadsheet (xlsx)"), qsTranslate("SendSheet", "A spreadsheet (CSV)")][index]
            onActivated: sheet.files.save(modelData)
        }
    }
}
