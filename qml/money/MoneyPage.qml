pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PlaceFrame {
    id: page

    required property MoneyModel model
    readonly property bool sideBySide: model.inUse && width >= 600 && width > height
    // In large text, the room above the debts would cut the balances off.
    readonly property bool balancesBelow: !sideBySide && Theme.textScale > 1.25

    function askForPayment(from: string, to: string, typed: string): void {
        if (!payment.item)
            payment.setSource("PaymentSheet.qml", { "money": model });
        (payment.item as PaymentSheet).ask(from, to, typed);
    }

    pageModel: model
    title: qsTr("Money")

    actions: IconButton {
        objectName: "menu"
        iconName: "more"
        text: qsTr("More")
        onActivated: menu.open()
    }

    GridBox {
        id: grid
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, page.sideBySide ? 1160 : Theme.readingWidth)
        height: parent.height
        columns: page.sideBySide ? 2 : 1
        rowSpacing: 0
        columnSpacing: page.wide ? 16 : 0

        ScrollArea {
            visible: page.model.inUse
            sideMargin: page.wide ? 0 : Theme.controlMargin
            Layout.fillWidth: true
            Layout.fillHeight: page.sideBySide
            Layout.preferredWidth: 45
            Layout.maximumHeight: page.sideBySide ? Infinity : grid.height * 0.42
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

            PageScroll {
                anchors.fill: parent
                anchors.margins: page.wide ? 8 : 0
                anchors.topMargin: 4

                EmptyNote {
                    objectName: "noDebts"
                    visible: page.model.debts.count === 0 && page.model.payments.count === 0
                    iconName: "money"
                    text: page.model.inUse ? qsTr("Debts show here as soon as chips change hands.")
                                           : qsTr("Play for chips and say what one is worth, and Remi remembers who owes whom. To give a game's chips a value, tap its title.")
                }
                SectionLabel {
                    visible: page.model.debts.count > 0
                    text: qsTr("Who owes whom")
                }
                Repeater {
                    model: page.model.debts
                    delegate: DebtCard {
                        onPaid: page.model.payInFull(row.from.name, row.to.name, row.typed)
                        onPartPaid: page.askForPayment(row.from.name, row.to.name, row.typed)
                    }
                }
                AppButton {
                    objectName: "moreDebts"
                    visible: page.model.hasMoreDebts
                    kind: AppButton.Plain
                    text: qsTr("Show more")
                    Layout.fillWidth: true
                    onActivated: page.model.showMore()
                }
                Slot {
                    active: page.balancesBelow && page.model.balances.count > 0
                    visible: active
                    Layout.fillWidth: true
                    sourceComponent: Balances {
                        money: page.model
                    }
                }
                SectionLabel {
                    visible: page.model.payments.count > 0
                    text: qsTr("Recent payments")
                    Layout.topMargin: page.model.debts.count > 0 ? 8 : 0
                }
                Repeater {
                    model: page.model.payments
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
                            onActivated: page.model.takeBack(line.row.paymentId)
                        }
                    }
                }
                AppButton {
                    objectName: "morePayments"
                    visible: page.model.hasMorePayments
                    kind: AppButton.Plain
                    text: qsTr("Show more")
                    Layout.fillWidth: true
                    onActivated: page.model.showMore()
                }
            }
        }
    }

    Loader {
        id: payment
    }
    OnDemand {
        id: menu
        sourceComponent: Sheet {
            id: sheet

            MenuRow {
                objectName: "otherPayment"
                menu: sheet
                iconName: "money"
                text: qsTranslate("PaymentSheet", "Record a payment")
                onChosen: page.askForPayment("", "", "")
            }
            MenuRow {
                objectName: "settleUp"
                menu: sheet
                iconName: "chip"
                text: qsTr("Settle up chips for a few games")
                onChosen: page.model.navigator.open(Page.Settle)
            }
            MenuRow {
                objectName: "currency"
                menu: sheet
                iconName: "tag"
                text: qsTr("Currency")
                onChosen: currency.open()

                Prompt {
                    id: currency
                    title: qsTr("Currency")
                    label: qsTr("Such as kr, lei or €. Leave it empty to follow the system.")
                    initial: page.model.chosenCurrency
                    onEntered: typed => {
                        if (page.model.setCurrency(typed))
                            close();
                    }
                }
            }
        }
    }
}
