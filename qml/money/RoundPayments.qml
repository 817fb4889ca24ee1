import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A round's payments, one to a line, so that the sheet stays in view above them.
Rectangle {
    id: card

    required property PaymentsModel payments
    // Money goes on the tab, and a tap on it leads to where that is settled.
    required property bool forMoney

    signal settleRequested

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
        Item {
            implicitHeight: Math.max(card.forMoney ? Theme.touch : 0, sums.implicitHeight)
            Layout.fillWidth: true

            Tappable {
                id: settle
                objectName: "settleTab"
                anchors.fill: parent
                visible: card.forMoney
                text: qsTr("It goes on the tab. Settle up")
                radius: Theme.fieldRadius
                guarded: true
                onActivated: card.settleRequested()
            }
            VBox {
                id: sums
                width: parent.width
                spacing: 2

                Repeater {
                    model: card.payments.payments
                    delegate: PaymentLine {}
                }
                Caption {
                    visible: card.forMoney
                    text: settle.text + " ›"
                    color: Theme.primary
                    horizontalAlignment: Text.AlignRight
                    font.pixelSize: 13 * Theme.figureScale
                    font.weight: Font.Medium
                    Layout.fillWidth: true
                    Accessible.ignored: true
                }
            }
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
