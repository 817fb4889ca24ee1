import QtQuick
import Remi
import Remi.ViewModels

// Offers what can be done to a game or a tournament as a whole. Its children become further lines of the menu.
Sheet {
    id: sheet

    required property ScoringModel scoring
    required property string joinText
    property bool joinAsksScore: false
    default property alias moreRows: more.data

    MenuRow {
        objectName: "redo"
        visible: sheet.scoring.canRedo
        menu: sheet
        iconName: "redo"
        text: qsTr("Redo")
        onChosen: sheet.scoring.redo()
    }
    MenuRow {
        objectName: "refereeRow"
        visible: sheet.scoring.hasCards && sheet.roomWidth < Theme.narrow
        menu: sheet
        iconName: "scales"
        text: qsTranslate("GameTopBar", "Referee")
        onChosen: sheet.scoring.openReferee()
    }
    MenuRow {
        objectName: "note"
        menu: sheet
        iconName: "pencil"
        text: sheet.scoring.note === "" ? qsTr("Add a note") : sheet.scoring.note
        onChosen: writer.open()

        Prompt {
            id: writer
            label: qsTr("A note on this game")
            confirm: qsTr("Save")
            initial: sheet.scoring.note
            onSubmitted: typed => {
                if (sheet.scoring.setNote(typed))
                    close();
            }
        }
    }
    MenuRow {
        objectName: "share"
        visible: sheet.scoring.canShare
        menu: sheet
        iconName: "phone"
        text: qsTr("Share with phones")
        onChosen: sheet.scoring.share()
    }
    MenuRow {
        objectName: "export"
        menu: sheet
        iconName: "share"
        text: qsTr("Export or print")
        onChosen: sheet.scoring.openExport()
    }
    MenuRow {
        objectName: "settleUp"
        visible: sheet.scoring.hasChips
        menu: sheet
        iconName: "chip"
        text: qsTr("Settle up")
        onChosen: sheet.scoring.settleUp()
    }
    MenuRow {
        objectName: "join"
        visible: !sheet.scoring.finished
        menu: sheet
        iconName: "plus"
        text: sheet.joinText
        onChosen: joiner.open()

        Prompt {
            id: joiner
            title: sheet.joinText
            label: qsTr("Name")
            secondLabel: sheet.joinAsksScore ? qsTr("Starting score") : ""
            confirm: qsTr("Add")
            onSubmitted: (typed, second) => {
                if (sheet.scoring.join(typed, second))
                    close();
            }
        }
    }
    VBox {
        id: more
        spacing: 4
    }
    Rule {}
    MenuRow {
        objectName: "endEarly"
        visible: !sheet.scoring.finished
        menu: sheet
        iconName: "flag"
        text: qsTr("End it now")
        onChosen: sheet.scoring.endEarly()
    }
    MenuRow {
        objectName: "moveToBin"
        menu: sheet
        iconName: "bin"
        text: qsTr("Move to the bin")
        onChosen: sheet.scoring.moveToBin()
    }
}
