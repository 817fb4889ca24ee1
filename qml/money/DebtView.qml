pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// What one debt is made of, and the ways to settle it.
VBox {
    id: view

    required property MoneyModel money
    required property bool floats
    readonly property DebtModel model: money.explained
    readonly property debtRow debt: model.debt

    signal partRequested

    spacing: 12

    HBox {
        spacing: 8
        Layout.fillHeight: false
        Layout.leftMargin: view.floats ? 4 : Theme.textMargin
        Layout.rightMargin: 4

        VBox {
            spacing: 0

            AppLabel {
                objectName: "explained"
                text: view.debt.sentence
                color: Theme.feltInk
                elide: Text.ElideMiddle
                Layout.fillWidth: true
            }
            Figure {
                visible: Window.height > 400
                text: view.debt.amount
                color: Theme.feltInk
                horizontalAlignment: Text.AlignLeft
                font.pixelSize: Theme.display
                font.weight: Font.Bold
                Layout.fillWidth: true
            }
        }
        IconButton {
            objectName: "shareDebt"
            iconName: "share"
            text: qsTranslate("GameTopBar", "Send")
            onActivated: view.model.share()
        }
    }
    Paper {
        bleeds: !view.floats
        Layout.fillWidth: true
        Layout.fillHeight: true

        VBox {
            anchors.fill: parent
            anchors.topMargin: 4
            spacing: 0

            PageScroll {
                spacing: 0

                HBox {
                    Layout.bottomMargin: 6
                    Layout.rightMargin: 24

                    SectionLabel {
                        text: view.model.texts.since
                        wrapMode: Text.Wrap
                        fontSizeMode: Text.FixedSize
                        font.pixelSize: 12 * Theme.figureScale
                        Layout.preferredWidth: 1
                    }
                    Caption {
                        text: view.model.texts.column
                        font.pixelSize: 12 * Theme.figureScale
                        Layout.maximumWidth: 110 * Theme.figureScale
                    }
                }
                Repeater {
                    model: view.model.lines
                    delegate: StatementLine {
                        required property int index

                        objectName: "statement" + index
                        onActivated: view.money.navigator.openGame(row.gameId)
                    }
                }
                Rule {
                    color: Theme.ink
                    Layout.preferredHeight: 2
                }
                HBox {
                    Layout.margins: 4
                    Layout.topMargin: 10

                    Heading {
                        text: view.model.texts.owesOthers ? qsTr("Left to pay, to everyone") : qsTr("Left to pay")
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: 12
                    }
                    AppLabel {
                        objectName: "leftToPay"
                        text: view.model.texts.leftToPay
                        color: Theme.alert
                        font.pixelSize: Theme.headline
                        font.weight: Font.Bold
                    }
                }
                Paragraph {
                    objectName: "why"
                    text: view.model.texts.why
                    color: Theme.inkMuted
                    font.pixelSize: Theme.small
                    padding: 4
                }
                AppButton {
                    objectName: "letOff"
                    kind: AppButton.Plain
                    text: qsTr("Let %1 off %2").replace("%2", view.debt.amount).replace("%1", () => view.debt.from.name)
                    guarded: true
                    Layout.fillWidth: true
                    onActivated: view.money.payInFull(view.debt.from.name, view.debt.to.name, view.debt.typed, true)
                }
                AppButton {
                    objectName: "earlierLines"
                    visible: view.model.texts.hasEarlier
                    kind: AppButton.Plain
                    text: qsTr("Show earlier ones")
                    Layout.fillWidth: true
                    onActivated: view.model.showEarlier()
                }
            }
            HBox {
                spacing: 8
                Layout.fillHeight: false
                Layout.margins: Theme.controlMargin
                Layout.topMargin: 4

                AppButton {
                    objectName: "paidAPart"
                    kind: AppButton.Tonal
                    text: qsTr("Paid a part")
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                    onActivated: view.partRequested()
                }
                MainButton {
                    objectName: "paidInFull"
                    iconName: "check"
                    text: view.model.texts.owesOthers ? qsTr("Paid %1").arg(view.debt.amount) : qsTranslate("DebtCard", "Paid")
                    Layout.preferredWidth: 1
                    Layout.margins: 0
                    Layout.topMargin: 0
                    onActivated: view.money.payInFull(view.debt.from.name, view.debt.to.name, view.debt.typed)
                }
            }
        }
    }
}
