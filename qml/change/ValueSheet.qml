pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A chip has one worth for a whole game, so this shows what another would make of the debts so far.
FormSheet {
    id: sheet

    required property ThisGameModel game

    title: qsTr("What is a chip worth?")
    onOpened: {
        worth.text = game.settings.chipValue;
        worth.takeFocus();
    }
    onSubmitted: if (game.setChipValue(worth.text)) close()

    ChipValueField {
        id: worth
        label: qsTranslate("ThisGameSheet", "A chip is worth")
        onAccepted: sheet.submitted()
    }
    Paragraph {
        visible: sheet.game.settings.hasRounds
        text: qsTr("This holds for the whole game. To raise the stakes from now on, change the rate under Chips.")
        color: Theme.inkMuted
        font.pixelSize: Theme.small
        padding: 4
    }
    Repeater {
        model: sheet.visible ? sheet.game.debtsAt(worth.text) : []
        delegate: HBox {
            id: line

            required property int index
            required property paymentRow modelData

            spacing: 8
            Layout.margins: 4

            Paragraph {
                text: line.modelData.sentence
                font.pixelSize: Theme.small
            }
            Caption {
                objectName: "debtBefore" + line.index
                text: line.modelData.working
                font.pixelSize: Theme.small
                font.strikeout: true
            }
            AppLabel {
                objectName: "debtAfter" + line.index
                text: line.modelData.amount
                font.weight: Font.Bold
            }
        }
    }
}
