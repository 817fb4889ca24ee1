import QtQuick
import Remi
import Remi.ViewModels

TopBar {
    id: bar

    required property ScoringModel scoring

    signal menuRequested

    onBack: scoring.back()

    component BarButton: AppButton {
        required property string label
        required property bool labelled

        kind: AppButton.OnFelt
        text: labelled ? label : ""
        iconSize: labelled ? 20 : 24
        Accessible.name: label
    }

    BarButton {
        objectName: "shareButton"
        visible: bar.roomy && bar.scoring.canShare
        iconName: "phone"
        label: qsTr("Share")
        labelled: Theme.textScale < 1.5
        onActivated: bar.scoring.share()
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
        objectName: "rules"
        iconName: "book"
        label: qsTr("Rules")
        labelled: bar.roomy
        onActivated: bar.scoring.openRules()
    }
    BarButton {
        objectName: "undo"
        enabled: bar.scoring.canUndo || bar.scoring.entry.open
        iconName: "undo"
        label: qsTr("Undo")
        labelled: bar.roomy
        onActivated: bar.scoring.undo()
    }
    IconButton {
        objectName: "menu"
        iconName: "more"
        text: qsTr("More")
        onActivated: bar.menuRequested()
    }
}
