pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows the question that is put to the referee, and its answer.
ScrollArea {
    id: view

    required property RefereeModel referee

    Choice {
        objectName: "question"
        visible: view.referee.roundNames.length > 0
        options: [qsTr("Is this a meld?"), qsTr("Can I lay down?")]
        current: view.referee.asksLayDown ? 1 : 0
        onChosen: index => view.referee.asksLayDown = index === 1
    }
    Fold {
        id: roundFold
        objectName: "round"
        visible: view.referee.asksLayDown
        label: qsTr("Round")
        value: view.referee.roundNames[view.referee.round - 1] ?? ""

        Choice {
            namePrefix: "round"
            options: view.referee.roundNames
            current: view.referee.round - 1
            onChosen: index => {
                view.referee.round = index + 1;
                roundFold.open = false;
            }
        }
    }
    HBox {
        spacing: 8
        Layout.margins: 4

        Icon {
            visible: view.referee.cards.count > 0
            name: view.referee.yes ? "check" : "close"
            color: view.referee.yes ? Theme.primary : Theme.alert
        }
        Paragraph {
            objectName: "verdict"
            text: view.referee.verdict
            color: view.referee.cards.count === 0 ? Theme.inkMuted : Theme.ink
            font.weight: Font.Medium

            Announcer {
                text: view.referee.verdict
            }
        }
    }
    Repeater {
        model: view.referee.melds
        delegate: Tile {
            id: meld

            required property int index
            required property meldRow row

            spacing: 4

            SectionLabel {
                text: meld.row.title
                leftPadding: 0
            }
            CardRow {
                codes: meld.row.codes
                edge: Theme.outline
                Layout.fillWidth: true
            }
            Paragraph {
                objectName: "jokers" + meld.index
                visible: text !== ""
                text: meld.row.detail
                font.pixelSize: Theme.small
            }
        }
    }
}
