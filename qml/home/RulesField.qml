import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// One field of the house-rules form: text, or a choice.
VBox {
    id: field

    required property RulesEditorModel editor
    required property string path
    required property string label
    required property string typed
    required property bool numeric
    required property list<string> options
    required property int current

    spacing: 4

    AppField {
        id: input
        objectName: "rule:" + field.path
        visible: field.options.length === 0
        label: field.label
        text: field.typed
        inputMethodHints: field.numeric ? Qt.ImhFormattedNumbersOnly : Qt.ImhNone
        onEdited: typed => field.editor.type(field.path, typed)
    }
    Caption {
        visible: field.options.length > 0
        text: field.label
        leftPadding: 4
        Layout.fillWidth: true
    }
    Choice {
        namePrefix: "rule:" + field.path
        visible: field.options.length > 0
        options: field.options
        current: field.current
        onChosen: index => field.editor.choose(field.path, index)
    }
    Connections {
        target: field.editor

        function onFaultFound(path: string): void {
            if (path === field.path)
                input.takeFocus();
        }
    }
}
