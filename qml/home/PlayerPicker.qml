pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The known players, and a field for a new name that stays open for the next.
VBox {
    id: picker

    required property RowModel players
    property bool naming: players.count === 0

    signal toggled(string name)
    // The owner calls nameTaken() if it accepts the name.
    signal named(string typed)

    function nameTaken(): void {
        newName.text = "";
        naming = true;
        newName.takeFocus();
    }

    spacing: 8

    GridBox {
        visible: picker.players.count > 0
        columns: Math.max(1, Math.floor(picker.width / (156 * Theme.figureScale)))
        columnSpacing: 8
        rowSpacing: 8

        Repeater {
            model: picker.players
            delegate: PlayerChip {
                onActivated: picker.toggled(name)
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
            onActivated: picker.nameTaken()
        }
    }
    HBox {
        visible: picker.naming
        spacing: 8

        AppField {
            id: newName
            objectName: "nameField"
            label: qsTr("New name")
            inputMethodHints: Qt.ImhNoPredictiveText
            onAccepted: picker.named(text)

            Timer {
                running: picker.players.count === 0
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
            onActivated: picker.named(newName.text)
        }
    }
}
