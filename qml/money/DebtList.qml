pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Who owes whom, and what has been paid.
PageScroll {
    id: list

    required property MoneyModel money
    required property bool withBalances

    signal paymentRequested

    EmptyNote {
        objectName: "noDebts"
        visible: list.money.debts.count === 0 && list.money.payments.count === 0
        iconName: "money"
        text: qsTr("Debts show here as soon as someone loses a round that is played for money.")
    }
    SectionLabel {
        visible: list.money.debts.count > 0
        text: qsTr("Who owes whom")
    }
    Repeater {
        model: list.money.debts
        delegate: DebtCard {
            required property int index

            chosen: list.money.explains && list.money.explained.debt.sentence === row.sentence
            onPaid: list.money.payInFull(row.from.name, row.to.name, row.typed)
            onOpened: list.money.explain(index)
        }
    }
    AppButton {
        objectName: "moreDebts"
        visible: list.money.hasMoreDebts
        kind: AppButton.Plain
        text: qsTr("Show more")
        Layout.fillWidth: true
        onActivated: list.money.showMore()
    }
    Slot {
        active: list.withBalances && list.money.balances.count > 0
        visible: active
        Layout.fillWidth: true
        sourceComponent: Balances {
            money: list.money
        }
    }
    SectionLabel {
        visible: list.money.payments.count > 0
        text: qsTr("Recent payments")
        Layout.topMargin: list.money.debts.count > 0 ? 8 : 0
    }
    Repeater {
        model: list.money.payments
        delegate: HBox {
            id: line

            required property paidRow row

            spacing: 10
            Layout.leftMargin: 4

            Icon {
                name: "check"
                color: Theme.primary
                size: 20
            }
            VBox {
                spacing: 0

                Paragraph {
                    objectName: "payment" + line.row.paymentId
                    text: line.row.sentence
                }
                Paragraph {
                    text: line.row.day
                    color: Theme.inkMuted
                    font.pixelSize: Theme.caption
                }
            }
            AppButton {
                objectName: "takeBack" + line.row.paymentId
                kind: AppButton.Plain
                iconName: "undo"
                iconSize: 16
                text: qsTr("Undo")
                textSize: 14 * Theme.figureScale
                horizontalPadding: 6
                guarded: true
                Accessible.name: text + ": " + line.row.sentence
                onActivated: list.money.takeBack(line.row.paymentId)
            }
        }
    }
    AppButton {
        objectName: "morePayments"
        visible: list.money.hasMorePayments
        kind: AppButton.Plain
        text: qsTr("Show more")
        Layout.fillWidth: true
        onActivated: list.money.showMore()
    }
    AppButton {
        objectName: "otherPayment"
        kind: AppButton.Plain
        iconName: "plus"
        text: qsTr("Record another payment")
        textSize: Theme.small
        Layout.fillWidth: true
        onActivated: list.paymentRequested()
    }
}
