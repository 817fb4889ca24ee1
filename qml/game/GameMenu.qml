import QtQuick
import Remi
import Remi.ViewModels

// Offers what the top bar and the "This game" sheet have no room for. Its children become further lines of the menu.
Sheet {
    id: sheet

    required property ScoringModel scoring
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
        objectName: "rulesRow"
        visible: sheet.scoring.finished || sheet.roomWidth < Theme.tight
        menu: sheet
        iconName: "book"
        text: qsTranslate("GameTopBar", "Rules")
        onChosen: sheet.scoring.openRules()
    }
    MenuRow {
        objectName: "settleUp"
        visible: sheet.scoring.hasChips
        menu: sheet
        iconName: "chip"
        text: qsTr("Settle up")
        onChosen: sheet.scoring.settleUp()
    }
    VBox {
        id: more
        visible: children.length > 0
        spacing: 4
    }
}
