import QtQuick
import Remi
import Remi.ViewModels

// Reminds a table of its contract and of how far it has come, since each table of a sitting is at its own round.
Item {
    id: reminder

    required property tableRow row
    required property TournamentModel director
    required property bool namesRound
    readonly property bool showsCards: row.contract !== ""

    Figure {
        id: words
        width: reminder.showsCards ? reminder.width - (pips.visible ? pips.width + 8 : 0) : reminder.width - Theme.touch
        height: Theme.small + 6
        text: reminder.showsCards ? reminder.row.contract
            : reminder.namesRound && !reminder.row.reported ? reminder.row.stage : qsTr("%n round(s) played", "", reminder.row.roundsPlayed)
        color: reminder.showsCards ? Theme.ink : Theme.inkMuted
        horizontalAlignment: Text.AlignLeft
        font.pixelSize: Theme.small
    }
    RoundPips {
        id: pips
        visible: reminder.width >= (reminder.showsCards ? 300 * Theme.textScale : width + Theme.touch)
        x: reminder.showsCards ? reminder.width - width : 0
        y: reminder.showsCards ? Math.round((words.height - height) / 2) : words.height + 6
        count: reminder.director.stageLength
        done: reminder.row.roundsPlayed
        ink: Theme.primary
        mutedInk: Theme.outline
    }
    CardRow {
        y: words.height + 6
        width: reminder.width - Theme.touch
        visible: reminder.showsCards
        codes: reminder.row.cards
        largest: 24
        edge: Theme.outline
    }
    IconButton {
        objectName: "scores" + reminder.row.number
        // Once the table has finished, a tap anywhere on it does this.
        visible: reminder.row.hasScores && !reminder.row.reported
        x: reminder.width - width + 8
        y: reminder.height - height
        iconName: "pencil"
        text: qsTr("Correct a score at %1").arg(reminder.row.title)
        ink: Theme.primary
        onActivated: reminder.director.showScores(reminder.row.number)
    }
}
