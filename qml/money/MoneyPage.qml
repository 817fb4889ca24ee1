pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PlaceFrame {
    id: page

    required property MoneyModel model
    readonly property bool hasRoomForTwo: width >= 100 + 640 * Theme.figureScale && height >= 480
    // On a phone, a debt that is explained takes the place of the list.
    readonly property bool covered: model.explains && !hasRoomForTwo
    readonly property bool beside: model.explains && hasRoomForTwo
    readonly property bool summaryBeside: !beside && width >= 600 && width > height
    // In large text, the room above the debts would cut the balances off.
    readonly property bool balancesBelow: !summaryBeside && Theme.textScale > 1.25

    function askForPayment(from: string, to: string): void {
        if (!payment.item)
            payment.setSource("PaymentSheet.qml", { "money": model });
        (payment.item as PaymentSheet).ask(from, to);
    }

    pageModel: model
    title: qsTr("Money")
    nested: covered || model.overGame
    onHasRoomForTwoChanged: model.sideBySide = hasRoomForTwo

    GridBox {
        id: grid
        visible: !page.covered
        x: page.beside ? 0 : Math.round((parent.width - width) / 2)
        width: page.beside ? Math.round(parent.width * 0.47) : Math.min(parent.width, page.summaryBeside ? 1160 : Theme.readingWidth)
        height: parent.height
        columns: page.summaryBeside ? 2 : 1
        rowSpacing: 0
        columnSpacing: page.wide ? 16 : 0

        ScrollArea {
            sideMargin: page.wide ? 0 : Theme.controlMargin
            Layout.fillWidth: true
            Layout.fillHeight: page.summaryBeside
            Layout.preferredWidth: 45
            Layout.maximumHeight: page.summaryBeside ? Infinity : grid.height * 0.42
            Layout.bottomMargin: Theme.controlMargin

            MoneySummary {
                money: page.model
                withBalances: !page.balancesBelow
            }
        }
        Paper {
            bleeds: !page.wide
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 55

            DebtList {
                anchors.fill: parent
                anchors.topMargin: 4
                money: page.model
                withBalances: page.balancesBelow
                onPaymentRequested: page.askForPayment("", "")
            }
        }
    }
    Slot {
        active: page.model.explains
        x: page.beside ? grid.width + 16 : 0
        width: parent.width - x
        height: parent.height
        sourceComponent: DebtView {
            money: page.model
            floats: page.wide
            onPartRequested: page.askForPayment(debt.from.name, debt.to.name)
        }
    }
    Loader {
        id: payment
    }
}
