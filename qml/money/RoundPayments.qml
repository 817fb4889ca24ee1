import QtQuick
import Remi
import Remi.ViewModels

// A round's payments, one to a line, so that the sheet stays in view above them.
Rectangle {
    id: card

    required property PaymentsModel payments

    implicitHeight: title.height + lines.implicitHeight + 6
    radius: Theme.tileRadius
    color: Theme.surface
    border.color: Theme.line

    Heading {
        id: title
        objectName: "collects"
        x: 12
        width: card.width - x - 40
        height: Math.max(36, implicitHeight + 8)
        text: card.payments.title
        elide: Text.ElideMiddle
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 13
        font.pixelSize: Theme.body

        Announcer {
            text: card.payments.title
        }
    }
    ScrollArea {
        id: lines
        y: title.height
        width: card.width
        height: card.height - y - 6
        sideMargin: 12
        spacing: 2

        Paragraph {
            objectName: "remark"
            visible: text !== ""
            text: card.payments.remark
            color: Theme.goldInk
            font.pixelSize: Theme.small
        }
        Repeater {
            model: card.payments.payments
            delegate: PaymentLine {}
        }
    }
    IconButton {
        objectName: "closePayments"
        x: card.width - width
        y: Math.round((title.height - height) / 2)
        iconName: "close"
        text: qsTranslate("TopBar", "Close")
        ink: Theme.inkMuted
        onActivated: card.payments.hide()
    }
}
