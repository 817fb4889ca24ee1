import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

FormSheet {
    id: sheet

    required property ThisGameModel game
    readonly property gameSettingsRow settings: game.settings
    property bool pays: false
    property bool allRounds: false

    title: qsTr("Chips")
    ready: !pays || fields.ladder.trim() !== ""
    onAboutToShow: {
        // Someone who opens this in a game without chips has come to add them.
        pays = true;
        allRounds = !settings.hasChips;
        fields.ladder = settings.ladder;
        fields.levelRounds = settings.levelRounds;
    }
    onSubmitted: if (game.setChips(pays ? fields.ladder : "", fields.levelRounds, allRounds)) close()

    AppSwitch {
        objectName: "chipsSwitch"
        visible: !sheet.settings.needsChips
        text: qsTr("Pay chips after each round")
        on: sheet.pays
        Layout.fillWidth: true
        onActivated: sheet.pays = !on
    }
    LadderFields {
        id: fields
        visible: sheet.pays
        ladder: ""
        levelRounds: ""
        onLadderEdited: typed => {
            ladder = typed;
            // A game that is over has no rounds to come, so a new rate can only be meant for those that were played.
            sheet.allRounds = sheet.allRounds || sheet.settings.finished;
        }
        onLevelRoundsEdited: typed => levelRounds = typed
        onAccepted: sheet.submitted()
    }
    AppSwitch {
        objectName: "allRounds"
        visible: sheet.pays && sheet.settings.hasRounds
        enabled: sheet.settings.hasChips
        text: qsTr("For the rounds so far too")
        on: sheet.allRounds
        Layout.fillWidth: true
        onActivated: sheet.allRounds = !on
    }
}
