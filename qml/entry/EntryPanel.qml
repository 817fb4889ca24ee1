pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The fields, and the keypad pinned below them or alongside.
GridBox {
    id: panel

    required property ScoringModel scoring
    property bool sideBySide: false
    // It is one panel of a wide window, which may do without the keypad.
    property bool inPanel: false
    readonly property EntryModel entry: scoring.entry
    readonly property bool showsKeypad: !inPanel || scoring.settings.keypad
    readonly property string advanceText: !entry.complete ? qsTr("Next") : entry.doubted ? qsTr("Save anyway") : qsTr("Save")

    columns: sideBySide ? 2 : 1
    columnSpacing: 12
    rowSpacing: 8

    VBox {
        spacing: 0
        Layout.preferredWidth: 57

        EntryHeading {
            entry: panel.entry
            inPanel: panel.inPanel
            Layout.fillHeight: false
            onKeypadToggled: panel.scoring.settings.keypad = !panel.showsKeypad
        }
        EntryFields {
            entry: panel.entry
        }
    }
    Slot {
        active: panel.showsKeypad
        visible: active
        Layout.fillWidth: true
        Layout.fillHeight: panel.sideBySide
        Layout.preferredWidth: 43
        Layout.minimumHeight: 4 * Theme.touch + 3 * Theme.keyGap
        Layout.preferredHeight: Math.min(280, Math.max(Layout.minimumHeight, panel.inPanel ? 0 : Window.height * 0.34))
        Layout.topMargin: panel.sideBySide ? 8 : 0
        sourceComponent: Keypad {
            entry: panel.entry
            advanceText: panel.advanceText
        }
    }
    AppButton {
        objectName: "advance"
        visible: !panel.showsKeypad
        text: panel.advanceText
        shortcut: qsTr("Enter", "the key")
        guarded: panel.entry.complete
        Layout.fillWidth: true
        onActivated: panel.entry.advance()
    }
}
