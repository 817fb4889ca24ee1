import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// What a club night plays.
VBox {
    id: choices

    required property NewTournamentModel setup
    readonly property ClubForm form: setup.form

    spacing: 0
    Layout.fillHeight: false

    SectionHead {
        title: qsTr("What is played?")
    }
    GridBox {
        columns: Theme.textScale > 1.4 ? 1 : 2
        columnSpacing: 8
        rowSpacing: 8
        Layout.topMargin: 8
        Layout.bottomMargin: 4

        KindCard {
            objectName: "knockOut"
            title: qsTr("Knock-out")
            iconName: "chip"
            detail: qsTr("The last one with chips wins.")
            on: !choices.form.everyonePlays
            onActivated: choices.setup.setEveryonePlays(false)
        }
        KindCard {
            objectName: "everyonePlays"
            title: qsTr("Everyone plays")
            iconName: "people"
            detail: qsTr("New tables after each sitting.")
            on: choices.form.everyonePlays
            onActivated: choices.setup.setEveryonePlays(true)
        }
    }
    Fold {
        id: game
        objectName: "rules"
        label: qsTr("Game")
        value: choices.setup.rulesNames[choices.setup.rules] ?? ""

        Choice {
            namePrefix: "rules"
            options: choices.setup.rulesNames
            current: choices.setup.rules
            onChosen: index => {
                choices.setup.rules = index;
                game.open = false;
            }
        }
    }
}
