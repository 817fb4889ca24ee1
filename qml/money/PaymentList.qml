pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Lists payments briefly, under a heading.
Tile {
    id: list

    property string title
    required property ListModel payments

    visible: payments.count > 0
    spacing: 4

    SectionLabel {
        visible: text !== ""
        text: list.title
        leftPadding: 0
    }
    Repeater {
        model: list.payments
        delegate: HBox {
            id: line

            required property paymentRow row

            objectName: list.objectName + ":" + row.sentence + " " + row.amount

            Paragraph {
                text: line.row.sentence
            }
            Caption {
                visible: text !== ""
                text: line.row.working
                font.pixelSize: Theme.small
                Layout.maximumWidth: list.width / 3
            }
            AppLabel {
                text: line.row.amount
                font.pixelSize: Theme.score
                font.weight: Font.Bold
            }
        }
    }
}
