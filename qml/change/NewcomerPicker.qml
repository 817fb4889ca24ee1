pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Picks one player who is not at the table: a known one, or a new name.
VBox {
    id: picker

    required property JoinModel joining
    property bool naming: false

    signal accepted

    function start(withLeavers: bool, keepsName: bool): void {
        joining.open(withLeavers);
        if (!keepsName || !naming)
            field.text = "";
        joining.name = field.text;
        naming = joining.players.count === 0 || field.text !== "";
        if (naming)
            focusLater.start();
    }

    spacing: 8

    // The sheet around the field takes the focus as it opens, so the field must ask after that.
    Timer {
        id: focusLater
        interval: 0
        onTriggered: field.takeFocus()
    }
    GridBox {
        visible: picker.joining.players.count > 0
        columns: Math.max(1, Math.floor(picker.width / (140 * Theme.figureScale)))
        columnSpacing: Theme.keyGap
        rowSpacing: Theme.keyGap

        Repeater {
            model: picker.joining.players
            delegate: PlayerChip {
                numbered: false
                onActivated: {
                    picker.naming = false;
                    picker.joining.name = row.player.name;
                }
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
            onActivated: {
                picker.naming = true;
                picker.joining.name = field.text;
                field.takeFocus();
            }
        }
    }
    AppField {
        id: field
        objectName: "nameField"
        visible: picker.naming
        label: qsTr("New name")
        inputMethodHints: Qt.ImhNoPredictiveText
        onEdited: typed => picker.joining.name = typed
        onAccepted: picker.accepted()
    }
}
