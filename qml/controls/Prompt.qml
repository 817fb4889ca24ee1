import QtQuick
import QtQuick.Layouts
import Remi

// Asks for one line of text. The owner closes it once the text is accepted.
FormSheet {
    id: prompt

    required property string label
    property string initial
    property bool numeric: false

    signal entered(string typed)

    onSubmitted: entered(field.text)
    onInitialChanged: interrupted = false
    onOpened: {
        if (!interrupted)
            field.text = initial;
        field.takeFocus();
    }

    AppField {
        id: field
        objectName: "promptField"
        label: prompt.label
        inputMethodHints: prompt.numeric ? Qt.ImhFormattedNumbersOnly : Qt.ImhNone
        Layout.bottomMargin: 4
        onAccepted: prompt.submitted()
    }
}
