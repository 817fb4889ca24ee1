import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The settings of a new club night that are folded away. Each shows what it is set to.
VBox {
    id: choices

    required property NewTournamentModel setup
    readonly property ClubForm form: setup.form

    spacing: 0
    Layout.fillHeight: false

    Fold {
        objectName: "money"
        label: qsTr("Buy-in")
        value: choices.setup.buyIn

        PrizeChoices {
            setup: choices.setup
        }
    }
    Fold {
        objectName: "length"
        label: qsTr("Length")
        value: choices.setup.length

        StepSlider {
            readonly property int fewestHalfHours: 3

            objectName: "halfHours"
            name: qsTr("How long is the evening?")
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
