pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// What there is to settle in all, and everyone's balance.
VBox {
    id: summary

    required property MoneyModel money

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
    Rectangle {
        visible: summary.money.balances.count > 0
        implicitHeight: grid.height + 20
        radius: Theme.tileRadius
        color: Theme.feltRaised
        Layout.fillWidth: true

        Grid {
            id: grid

            readonly property int count: summary.money.balances.count
            readonly property int lines: Math.max(1, Math.ceil(count / Math.max(1, Math.floor(width / (62 * Theme.textScale)))))

            x: 6
            y: 10
            width: parent.width - 12
            columns: Math.max(1, Math.ceil(count / lines))
            rowSpacing: 8

            Repeater {
                model: summary.money.balances
                delegate: Column {
                    id: balance

                    required property balanceRow row
                    readonly property real cellWidth: Math.max(1, Math.floor(grid.width / grid.columns))

                    Figure {
                        width: balance.cellWidth
                        text: balance.row.name
                        color: Theme.feltInkMuted
                        elide: Text.ElideRight
                        minimumPixelSize: 10
                        font.pixelSize: 12 * Theme.figureScale
                        font.weight: Font.Normal
                    }
                    Figure {
                        objectName: "balance:" + balance.row.name
                        width: balance.cellWidth
                        leftPadding: 2
                        rightPadding: 2
                        text: balance.row.amount
                        color: Theme.feltInk
                        font.pixelSize: 18 * Theme.figureScale
                        font.weight: Font.Bold
                    }
                }
            }
        }
    }
}
