import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

Fold {
    id: fold

    required property FilterModel filter
    property bool byPlayer: false

    objectName: "filter"
    label: qsTr("Show")
    value: filter.summary
    onOpenChanged: filter.loadChoices()

    Choice {
        namePrefix: "kind"
        options: fold.filter.kindNames
        current: fold.filter.kind
        onChosen: index => fold.filter.kind = index
    }
    Choice {
        namePrefix: "with"
        visible: fold.byPlayer
        options: fold.filter.playerNames
        current: fold.filter.player
        onChosen: index => fold.filter.player = index
    }
    HBox {
        spacing: 8

        AppField {
            objectName: "from"
            label: qsTr("From")
            placeholder: qsTr("A date or a year")
            text: fold.filter.from
            Layout.preferredWidth: 1
            onEdited: typed => fold.filter.from = typed
        }
        AppField {
            objectName: "until"
            label: qsTr("Until")
            placeholder: qsTr("A date or a year")
            text: fold.filter.to
            Layout.preferredWidth: 1
            onEdited: typed => fold.filter.to = typed
        }
    }
}
