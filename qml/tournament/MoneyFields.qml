import QtQuick
import Remi
import Remi.ViewModels

// What it costs to play, and where that goes.
VBox {
    id: fields

    required property ClubForm form
    required property string currency

    spacing: 8

    HBox {
        spacing: 8

        ClubField {
            objectName: "buyIn"
            label: Words.spoken([qsTr("Buy-in"), fields.currency])
            placeholder: "0"
            text: fields.form.buyIn
            onEdited: typed => fields.form.buyIn = typed
        }
        ClubField {
            objectName: "rebuyPrice"
            visible: !fields.form.everyonePlays
            label: Words.spoken([qsTr("Rebuy"), fields.currency])
            placeholder: fields.form.buyIn
            text: fields.form.rebuyPrice
            onEdited: typed => fields.form.rebuyPrice = typed
        }
        ClubField {
            objectName: "clubShare"
            label: qsTr("Club's share, %")
            placeholder: "0"
            text: fields.form.clubShare
            onEdited: typed => fields.form.clubShare = typed
        }
    }
    ClubField {
        objectName: "prizeList"
        label: qsTr("Prizes, as 50%, 30%, 20% or as amounts")
        text: fields.form.prizes
        inputMethodHints: Qt.ImhNoPredictiveText
        onEdited: typed => fields.form.prizes = typed
    }
    Choice {
        readonly property list<string> splits: ["100%", "60%, 40%", "50%, 30%, 20%", "40%, 30%, 20%, 10%"]

        namePrefix: "split"
        visible: fields.form.buyIn !== ""
        options: Array.of(1, 2, 3, 4).map(count => qsTr("%n prize(s)", "", count))
        current: Array.of(0, 1, 2, 3).findIndex(index => splits[index] === fields.form.prizes)
        onChosen: index => fields.form.prizes = splits[index]
    }
}
