pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

TopBar {
    id: bar

    required property ScoringModel scoring
    // The subtitle between rounds. While the entry panel has the whole page, the subtitle says who went out.
    required property string description
    // A finished game on a phone has a button here for its sheet, and a club night one for the wall. Each takes the
    // place of that for the rules.
    property string sheetText
    property bool offersWall: false
    // A phone has room for one button beside Undo and Send, and Redo comes first.
    readonly property bool hasRoom: Window.width >= 520 || !redoButton.visible

    signal thisGameRequested
    signal sendRequested
    signal sheetToggled
    signal wallRequested

    subtitle: closes ? scoring.entry.texts.heading : description
    subtitleOpens: closes
    titleOpens: closes ? subtitle : qsTr("%1. Change this game").arg(title)
    onBack: scoring.back()
    onTitleTapped: closes ? roundMenu.open() : thisGameRequested()

    Tag {
        objectName: "doubled"
        text: bar.closes && bar.scoring.entry.doubled ? "×2" : ""
        Accessible.name: qsTranslate("EntryHeading", "Counts double")
    }
    BarButton {
        objectName: "wall"
        visible: bar.offersWall && bar.hasRoom && !bar.closes
        iconName: "wall"
        label: qsTr("Wall")
        labelled: bar.roomy && Theme.textScale < 1.5
        onActivated: bar.wallRequested()
    }
    BarButton {
        objectName: "endSheet"
        visible: label !== "" && bar.hasRoom
        iconName: "sheet"
        label: bar.sheetText
        onActivated: bar.sheetToggled()
    }
    BarButton {
        objectName: "rules"
        visible: bar.closes ? Theme.textScale < 1.5 : Window.width >= 640 || (bar.hasRoom && bar.sheetText === "" && !bar.offersWall)
        iconName: "book"
        label: qsTr("Rules")
        labelled: bar.roomy
        onActivated: bar.scoring.openRules()
    }
    BarButton {
        id: redoButton
        objectName: "redo"
        visible: bar.scoring.canRedo && !bar.closes
        fill: Theme.feltRaised
        iconName: "redo"
        label: qsTr("Redo")
        labelled: bar.roomy || Window.width >= 300 + 60 * Theme.textScale
        textSize: bar.roomy ? Theme.body : Theme.small
        horizontalPadding: 8
        guarded: true
        onActivated: bar.scoring.redo()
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
        visible: !bar.closes
        iconName: "share"
        label: qsTr("Send")
        labelled: bar.roomy
        onActivated: bar.sendRequested()
    }
    OnDemand {
        id: roundMenu
        sourceComponent: RoundMenu {
            entry: bar.scoring.entry
        }
    }
}
