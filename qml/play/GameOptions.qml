import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The choices of dealer, format and chips are folded away, since most games keep the defaults.
VBox {
    id: options

    required property NewGameModel setup

    spacing: 0

    Fold {
        objectName: "dealer"
        visible: options.setup.roster.chosen.length > 0
        label: qsTr("First to deal")
        value: options.setup.roster.chosen[options.setup.dealer] ?? ""

        Choice {
            namePrefix: "dealer"
            options: options.setup.roster.chosen
            current: options.setup.dealer
            onChosen: index => options.setup.dealer = index
        }
    }
    Fold {
        objectName: "format"
        visible: options.setup.formatNames.length > 0
        label: qsTr("Format")
        value: options.setup.formatSummary

        Choice {
            namePrefix: "format"
            options: options.setup.formatNames
            current: options.setup.format
            onChosen: index => options.setup.format = index
        }
        HBox {
            spacing: 8

            AppField {
                objectName: "goal"
                visible: label !== ""
                label: options.setup.goalName
                text: options.setup.goal
                inputMethodHints: Qt.ImhDigitsOnly
                Layout.preferredWidth: 1
                onEdited: typed => options.setup.goal = typed
            }
            AppField {
                objectName: "prize"
                label: qsTr("Prize")
                placeholder: qsTr("None")
                text: options.setup.prize
                inputMethodHints: Qt.ImhDigitsOnly
                Layout.preferredWidth: 1
                onEdited: typed => options.setup.prize = typed
            }
        }
    }
    Fold {
        objectName: "chips"
        label: qsTr("Chips")
        value: options.setup.chipsSummary

        AppSwitch {
            objectName: "chipsSwitch"
            visible: !options.setup.knockOut
            text: qsTr("Pay chips after each round")
            on: options.setup.chips
            Layout.fillWidth: true
            onActivated: options.setup.chips = !on
        }
        LadderFields {
            visible: options.setup.chips || options.setup.knockOut
            ladder: options.setup.ladder
            levelRounds: options.setup.levelRounds
            onLadderEdited: typed => options.setup.ladder = typed
            onLevelRoundsEdited: typed => options.setup.levelRounds = typed
        }
        ChipValueField {
            visible: options.setup.chips || options.setup.knockOut
            text: options.setup.chipValue
            onEdited: typed => options.setup.chipValue = typed
        }
    }
}
