import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The kind of club night, its game and its length.
VBox {
    id: choices

    required property NewTournamentModel setup
    readonly property ClubForm form: setup.form

    spacing: 8
    Layout.fillHeight: false

    GridBox {
        columns: Theme.textScale > 1.4 ? 1 : 2
        columnSpacing: 8
        rowSpacing: 8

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
    HBox {
        spacing: 8

        Paragraph {
            id: question
            text: qsTr("How long is the evening?")
            font.weight: Font.DemiBold
            leftPadding: 4
            Layout.preferredWidth: 1
        }
        Figure {
            objectName: "length"
            text: choices.setup.length
            color: Theme.primary
            rightPadding: 4
            font.pixelSize: choices.setup.halfHours > 0 ? Theme.total : Theme.body
            font.weight: Font.Bold
            Layout.maximumWidth: 150 * Theme.figureScale
        }
    }
    StepSlider {
        readonly property int fewestHalfHours: 3

        objectName: "halfHours"
        name: question.text
        labels: ["1½", "2", "2½", "3", "3½", "4", "4½"]
        current: Math.max(-1, choices.setup.halfHours - fewestHalfHours)
        onChosen: step => choices.setup.halfHours = step + fewestHalfHours
    }
    Paragraph {
        objectName: "forecast"
        text: choices.setup.forecast
        font.weight: Font.Medium
        font.pixelSize: Theme.small
        horizontalAlignment: Text.AlignHCenter
        padding: 12

        background: Rectangle {
            radius: Theme.buttonRadius
            color: Theme.tonal
        }
    }
    Fold {
        objectName: "chips"
        label: choices.form.everyonePlays ? qsTr("Sittings and clock") : qsTr("Chips and clock")
        value: ""

        NightFields {
            form: choices.form
            hasContracts: choices.setup.hasContracts
            onGroundsChanged: choices.setup.suggest()
        }
    }
}
