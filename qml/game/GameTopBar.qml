import QtQuick
import Remi
import Remi.ViewModels

TopBar {
    id: bar

    required property ScoringModel scoring
    // A finished game on a phone has a button here for its sheet, in place of that for the rules.
    property string sheetText
    property bool offersWall: false
    // The page has Send under a finished game's result, where the window is narrow.
    property bool sendsBelow: false

    signal menuRequested
    signal sendRequested
    signal sheetToggled
    signal wallRequested

    titleOpens: closes ? "" : qsTr("%1. Change this game").arg(title)
    onBack: scoring.back()

    BarButton {
        objectName: "wallButton"
        visible: bar.offersWall
        iconName: "wall"
        label: qsTr("Wall")
        labelled: Theme.textScale < 1.5
        onActivated: bar.wallRequested()
    }
    BarButton {
        objectName: "referee"
        // In a narrow window it is in the menu, to leave the title its room.
        visible: bar.scoring.hasCards && Window.width >= Theme.narrow
        iconName: "scales"
        label: qsTr("Referee")
        labelled: bar.roomy
        onActivated: bar.scoring.openReferee()
    }
    BarButton {
        objectName: "endSheet"
        visible: label !== ""
        iconName: "sheet"
        label: bar.sheetText
        labelled: false
        onActivated: bar.sheetToggled()
    }
    BarButton {
        objectName: "rules"
        visible: bar.sheetText === "" && (bar.closes || Window.width >= Theme.tight)
        iconName: "book"
        label: qsTr("Rules")
        labelled: bar.roomy
        onActivated: bar.scoring.openRules()
    }
    BarButton {
        id: undoButton
        objectName: "undo"
        enabled: bar.scoring.canUndo || bar.scoring.entry.open
        iconName: "undo"
        label: qsTr("Undo")
        labelled: bar.roomy
        // Keys may be taken back in quick succession, but a double tap must not take back two rounds.
        onActivated: if (bar.scoring.undo()) Taps.spent(undoButton)
    }
    BarButton {
        objectName: "send"
        visible: !bar.closes && !(bar.sendsBelow && Window.width < Theme.tight)
        iconName: "share"
        label: qsTr("Send")
        labelled: bar.roomy
        onActivated: bar.sendRequested()
    }
    IconButton {
        objectName: "menu"
        iconName: "more"
        text: qsTr("More")
        onActivated: bar.menuRequested()
    }
}
