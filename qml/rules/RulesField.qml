import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows one field of the house-rules form, which is either a text or a choice.
VBox {
    id: field

    required property RulesEditorModel editor
    required property formFieldRow row

    spacing: 4

    AppField {
        id: input
        objectName: "rule:" + field.row.path
        visible: field.row.options.length === 0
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
        current: field.row.current
        onChosen: index => field.editor.choose(field.row.path, index)
    }
    Connections {
        target: field.editor

        function onFaultFound(path: string): void {
            if (path === field.row.path)
                input.takeFocus();
        }
    }
}
