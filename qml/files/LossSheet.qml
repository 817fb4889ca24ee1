import QtQuick
import Remi
import Remi.ViewModels

// Says what a restore, or the taking back of an import, would remove.
FormSheet {
    id: sheet

    required property FilesModel files
    property consequence asked

    title: asked.title
    confirm: asked.action
    forTyping: false
    onSubmitted: {
        close();
        files.goAhead();
    }

    Connections {
        target: sheet.files

        function onAsked(what: consequence): void {
            sheet.asked = what;
            sheet.open();
        }
    }
    DoubtNote {
        objectName: "loss"
        text: sheet.asked.loss
    }
    Paragraph {
        objectName: "lossRemark"
        visible: text !== ""
        text: sheet.asked.remark
        font.pixelSize: Theme.small
        padding: 4
    }
}
