pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Payments in brief, under a heading.
Tile {
    id: list

    required property string title
    required property RowModel payments

    visible: payments.count > 0
    spacing: 4

    SectionLabel {
        text: list.title
        leftPadding: 0
    }
    Repeater {
        model: list.payments
        delegate: HBox {
            id: line

            required property string sentence
            required property string amount

            objectName: list.objectName + ":" + sentence + " " + amount

            Paragraph {
                text: line.sentence
            }
            AppLabel {
                text: line.amount
                font.pixelSize: Theme.score
                font.weight: Font.Bold
            }
        }
    }
}
