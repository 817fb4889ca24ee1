pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows the known players, and a field for a new name. The field stays open for the next name.
VBox {
    id: picker

    required property RosterModel roster
    property bool naming: roster.players.count === 0
    // The number of chosen players includes one whose name is still in the field.
    readonly property int count: roster.chosen.length + (roster.typed.trim() === "" ? 0 : 1)

    // The user pressed Enter in the empty field.
    signal finished

    function nextName(): void {
        naming = true;
        if (roster.addTyped())
            newName.takeFocus();
    }

    spacing: 8

    GridBox {
        visible: picker.roster.players.count > 0
        columns: Math.max(1, Math.floor(picker.width / (156 * Theme.figureScale)))
        columnSpacing: 8
        rowSpacing: 8

        Repeater {
            model: picker.roster.players
            delegate: PlayerChip {
                onActivated: picker.roster.toggle(row.player.name)
            }
        }
        AppButton {
            objectName: "newName"
            visible: !picker.naming
            kind: AppButton.Tonal
            iconName: "plus"
            text: qsTr("New name")
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            onActivated: picker.nextName()
        }
    }
    HBox {
        visible: picker.naming
        spacing: 8

        AppField {
            id: newName
            objectName: "nameField"
            label: qsTr("New name")
            text: picker.roster.typed
            inputMethodHints: Qt.ImhNoPredictiveText
            onEdited: typed => picker.roster.typed = typed
            onAccepted: text === "" ? picker.finished() : picker.nextName()

            Timer {
                running: picker.roster.players.count === 0
                interval: 0
                onTriggered: newName.takeFocus()
            }
        }
        AppButton {
            objectName: "addName"
            kind: AppButton.Tonal
            iconName: "plus"
            text: qsTr("Add")
            Layout.alignment: Qt.AlignBottom
            onActivated: picker.nextName()
        }
    }
}
