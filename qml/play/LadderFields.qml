import QtQuick
import Remi

VBox {
    id: fields

    required property string ladder
    required property string levelRounds

    signal ladderEdited(string typed)
    signal levelRoundsEdited(string typed)
    signal accepted

    spacing: 8

    AppField {
        objectName: "pcr"
        label: qsTr("PCR: chips for each point. Write 1, 2, 5 for a rate that rises.")
        text: fields.ladder
        inputMethodHints: Qt.ImhPreferNumbers
        onEdited: typed => fields.ladderEdited(typed)
        onAccepted: fields.accepted()
    }
    AppField {
        objectName: "levelRounds"
        visible: /\d\D+\d/.test(fields.ladder)
        label: qsTr("Rounds a step")
        text: fields.levelRounds
        inputMethodHints: Qt.ImhDigitsOnly
        onEdited: typed => fields.levelRoundsEdited(typed)
        onAccepted: fields.accepted()
    }
}
