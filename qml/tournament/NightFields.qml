import QtQuick
import Remi
import Remi.ViewModels

// The settings of a club night that most directors leave as they are.
VBox {
    id: fields

    required property ClubForm form
    // The stack and the length of a sitting can be set only before the start.
    property bool begun: false
    property bool hasContracts: false

    // Something has changed that the suggested ladder or sittings depend on.
    signal groundsChanged

    spacing: 8

    HBox {
        spacing: 8

        ClubField {
            objectName: "stack"
            visible: !fields.form.everyonePlays && !fields.begun
            label: qsTr("Chips each")
            text: fields.form.stack
            onEdited: typed => {
                fields.form.stack = typed;
                fields.groundsChanged();
            }
        }
        ClubField {
            objectName: "sittings"
            visible: fields.form.everyonePlays
            label: qsTr("Sittings")
            text: fields.form.sittings
            onEdited: typed => fields.form.sittings = typed
        }
        ClubField {
            objectName: "sittingRounds"
            visible: fields.form.everyonePlays && !fields.begun && !fields.hasContracts
            label: qsTr("Rounds in each")
            text: fields.form.sittingRounds
            onEdited: typed => {
                fields.form.sittingRounds = typed;
                fields.groundsChanged();
            }
        }
        ClubField {
            objectName: "tableSize"
            label: qsTr("Table size")
            text: fields.form.tableSize
            onEdited: typed => {
                fields.form.tableSize = typed;
                fields.groundsChanged();
            }
        }
    }
    HBox {
        spacing: 8

        ClubField {
            objectName: "minutes"
            label: qsTr("Minutes on the clock")
            placeholder: qsTr("No clock")
            text: fields.form.minutes
            onEdited: typed => {
                fields.form.minutes = typed;
                fields.groundsChanged();
            }
        }
        ClubField {
            objectName: "entriesClose"
            label: fields.form.everyonePlays ? qsTr("Entries close after sitting") : qsTr("Entries close after round")
            placeholder: fields.form.closedByHand ? qsTr("Closed") : qsTr("Any")
            text: fields.form.entriesClose
            onEdited: typed => fields.form.entriesClose = typed
        }
    }
    Choice {
        namePrefix: "seating"
        visible: fields.form.everyonePlays
        options: [qsTr("Mix the tables"), qsTr("Leaders together")]
        current: fields.form.byStandings ? 1 : 0
        onChosen: index => fields.form.byStandings = index === 1
    }
    ClubField {
        objectName: "placePoints"
        visible: fields.form.everyonePlays
        label: qsTr("Points for places at each table, such as 3, 2, 1")
        placeholder: qsTr("Rank by totals")
        text: fields.form.placePoints
        inputMethodHints: Qt.ImhPreferNumbers
        onEdited: typed => fields.form.placePoints = typed
    }
    LadderFields {
        ladder: fields.form.ladder
        levelRounds: fields.form.levelRounds
        onLadderEdited: typed => fields.form.ladder = typed
        onLevelRoundsEdited: typed => fields.form.levelRounds = typed
    }
}
