import QtQuick
import Remi
import Remi.ViewModels

FormSheet {
    id: sheet

    required property ThisGameModel game
    readonly property gameSettingsRow settings: game.settings
    property int kind: 0

    function pick(index: int): void {
        kind = index;
        goal.text = kind === settings.endKind ? settings.goal : "";
        goal.takeFocus();
    }

    title: qsTr("When does it end?")
    onOpened: pick(settings.endKind)
    onSubmitted: if (game.setEnd(kind, goal.text)) close()

    Choice {
        namePrefix: "endKind"
        visible: options.length > 1
        options: sheet.settings.endKinds
        current: sheet.kind
        onChosen: index => sheet.pick(index)
    }
    AppField {
        id: goal
        objectName: "goal"
        visible: label !== ""
        label: sheet.settings.goalNames[sheet.kind] ?? ""
        inputMethodHints: Qt.ImhDigitsOnly
        onAccepted: sheet.submitted()
    }
}
