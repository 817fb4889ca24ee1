pragma ComponentBehavior: Bound

import QtQuick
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
        delegate: PaymentLine {
            namePrefix: list.objectName
        }
    }
}
