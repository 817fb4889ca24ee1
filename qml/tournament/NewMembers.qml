pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The ways of adding someone who is not in the list of members.
VBox {
    id: adder

    required property RosterModel roster
    // The number of players includes one whose name is still in the field.
    readonly property int count: roster.chosen.length + (roster.typed.trim() === "" ? 0 : 1)

    spacing: 8
    Layout.fillHeight: false

    AppField {
        id: newName
        objectName: "nameField"
        label: qsTr("New name")
        text: adder.roster.typed
        inputMethodHints: Qt.ImhNoPredictiveText
        onEdited: typed => adder.roster.typed = typed
        onAccepted: adder.roster.addTyped()
    }
    HBox {
        spacing: 8

        AppButton {
            objectName: "addName"
            kind: AppButton.Tonal
            iconName: "plus"
            text: qsTr("Add")
            textSize: Theme.small
            Layout.fillWidth: true
            onActivated: if (adder.roster.addTyped()) newName.takeFocus()
        }
        AppButton {
            objectName: "pasteList"
            kind: AppButton.Tonal
            text: qsTr("Paste a list")
            textSize: Theme.small
            Layout.fillWidth: true
            onActivated: paste.open()
        }
    }
    OnDemand {
        id: paste
        sourceComponent: ListSheet {
            roster: adder.roster
        }
    }
}
