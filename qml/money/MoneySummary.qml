import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// What there is to settle in all.
VBox {
    id: summary

    required property MoneyModel money
    required property bool withBalances

    spacing: 12

    HBox {
        spacing: 8

        VBox {
            spacing: 0
            Layout.leftMargin: 4

            Figure {
                objectName: "toSettle"
                text: summary.money.total === "" ? qsTr("All square") : summary.money.total
                color: Theme.feltInk
                horizontalAlignment: Text.AlignLeft
                font.pixelSize: Theme.display
                font.weight: Font.Bold
                Layout.fillWidth: true
            }
            Paragraph {
                text: summary.money.total === "" ? qsTr("Nobody owes anything") : qsTr("to settle, in %n payment(s)", "", summary.money.debtCount)
                color: Theme.feltInkMuted
                font.pixelSize: Theme.small
            }
        }
        AppButton {
            objectName: "shareMoney"
            visible: summary.money.total !== ""
            kind: AppButton.Bright
            iconName: "share"
            text: qsTr("Share")
            textSize: 16 * Theme.figureScale
            onActivated: summary.money.share()
        }
    }
    Balances {
        visible: summary.withBalances && money.balances.count > 0
        money: summary.money
    }
}
