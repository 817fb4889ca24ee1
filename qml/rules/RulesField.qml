import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows one field of the house-rules form, which is a text, a switch or a choice.
VBox {
    id: field

    required property RulesEditorModel editor
    required property formFieldRow row
    readonly property bool isTyped: row.options.length === 0 && !row.isSwitch

    spacing: 4

    AppField {
        objectName: "rule:" + field.row.path
        visible: field.isTyped
        label: field.row.label
        text: field.row.typed
        inputMethodHints: field.row.numeric ? Qt.ImhFormattedNumbersOnly : Qt.ImhNone
        onEdited: typed => field.editor.type(field.row.path, typed)
    }
    Caption {
        visible: field.row.options.length > 0
        text: field.row.label
        leftPadding: 4
        Layout.fillWidth: true
    }
    Choice {
        namePrefix: "rule:" + field.row.path
        visible: field.row.options.length > 0
        options: field.row.options
        picked: field.row.picked
        onChosen: index => field.editor.choose(field.row.path, index)
    }
    AppSwitch {
        objectName: "rule:" + field.row.path
        visible: field.row.isSwitch
        text: field.row.label
        on: field.row.on
        Layout.fillWidth: true
        onActivated: field.editor.choose(field.row.path, 0)
    }
}
