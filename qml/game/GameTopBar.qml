import QtQuick
import Remi
import Remi.ViewModels

TopBar {
    id: bar

    required property ScoringModel scoring

    signal menuRequested

    onBack: scoring.back()

    AppButton {
        objectName: "rules"
        visible: bar.roomy
        kind: AppButton.OnFelt
        iconName: "book"
        text: qsTr("Rules")
        onActivated: bar.scoring.openRules()
    }
    AppButton {
        objectName: "undo"
        visible: bar.roomy
        enabled: bar.scoring.canUndo || bar.scoring.entry.open
        kind: AppButton.OnFelt
        iconName: "undo"
        text: qsTr("Undo")
        onActivated: bar.scoring.undo()
    }
    IconButton {
        objectName: "rules"
        visible: !bar.roomy
        iconName: "book"
        text: qsTr("Rules")
        onActivated: bar.scoring.openRules()
    }
    IconButton {
        objectName: "undo"
        visible: !bar.roomy
        enabled: bar.scoring.canUndo || bar.scoring.entry.open
        iconName: "undo"
        text: qsTr("Undo")
        onActivated: bar.scoring.undo()
    }
    IconButton {
        objectName: "menu"
        iconName: "more"
        text: qsTr("More")
        onActivated: bar.menuRequested()
    }
}
