pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// What each player is owed, or owes.
Rectangle {
    id: tile

    required property MoneyModel money

    implicitHeight: grid.height + 20
    radius: Theme.tileRadius
    color: Theme.feltRaised
    Layout.fillWidth: true

    Grid {
        id: grid

        readonly property int count: tile.money.balances.count
        readonly property int lines: Math.max(1, Math.ceil(count / Math.max(1, Math.floor(width / (62 * Theme.textScale)))))

        x: 6
        y: 10
        width: parent.width - 12
        columns: Math.max(1, Math.ceil(count / lines))
        rowSpacing: 8

        Repeater {
            model: tile.money.balances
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
