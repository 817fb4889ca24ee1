pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// A round's number over its contract, with a line of tiny cards for each meld.
Column {
    id: mini

    required property int index
    required property contractLine row

    spacing: 2

    Caption {
        anchors.horizontalCenter: parent.horizontalCenter
        text: (mini.index + 1).toString()
        font.pixelSize: 11
    }
    Repeater {
        model: mini.row.melds
        delegate: Row {
            id: meld

            required property meldSample modelData

            x: Math.round((mini.width - width) / 2)

            Repeater {
                model: meld.modelData.cards
                delegate: Rectangle {
                    id: card

                    required property string modelData
                    readonly property int suit: "SHDC".indexOf(modelData.slice(-1))

                    width: 10
                    height: 14
                    radius: 2
                    color: Theme.cardFace
                    border.color: Theme.line

                    Icon {
                        anchors.centerIn: parent
                        name: ["spade", "heart", "diamond", "club"][card.suit]
                        color: card.suit === 1 || card.suit === 2 ? Theme.suitRed : Theme.suitBlack
                        size: 8
                    }
                }
            }
        }
    }
}
