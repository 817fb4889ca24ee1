pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// The sums that go into the box and out of it, by player. The director ticks each as it changes hands.
VBox {
    id: box

    required property CashBoxModel cash
    // A phone has the summary on the felt.
    property bool withSummary: false
    readonly property boxTexts texts: cash.texts
    readonly property list<bool> shown: [texts.hasBuyIns, texts.hasRebuys, texts.hasPrizes]
    readonly property int columns: Math.max(1, Number(texts.hasBuyIns) + Number(texts.hasRebuys) + Number(texts.hasPrizes))
    readonly property real columnWidth: Math.floor(Math.min(112 * Theme.figureScale, width * 0.72 / columns))
    readonly property real rowHeight: Theme.touch * Theme.figureScale + 4

    // The columns of buy-ins, rebuys and prizes stand at the right, and one that has no sums is left out.
    function columnX(column: int): real {
        const after = (column < 1 && texts.hasRebuys ? 1 : 0) + (column < 2 && texts.hasPrizes ? 1 : 0);
        return width - (after + 1) * columnWidth;
    }

    spacing: 4
    Component.onCompleted: cash.inView = true

    BoxSummary {
        visible: box.withSummary
        texts: box.texts
        overFelt: false
        Layout.fillHeight: false
        Layout.margins: 4
    }
    Item {
        implicitHeight: unit.implicitHeight + 4
        Layout.fillWidth: true

        Caption {
            id: unit
            x: 4
            text: box.texts.unit
        }
        Repeater {
            model: [qsTr("Buy-in"), qsTr("Rebuy"), qsTr("Prize")]
            delegate: Caption {
                required property int index
                required property string modelData

                visible: box.shown[index] ?? false
                x: box.columnX(index) + 6
                width: box.columnWidth - 8
                text: modelData
                font.weight: Font.Medium
            }
        }
    }
    ListView {
        id: list
        model: box.cash.rows
        clip: true
        cacheBuffer: 0
        displayMarginBeginning: Theme.touch
        displayMarginEnd: Theme.touch
        boundsBehavior: Flickable.StopAtBounds
        Layout.fillWidth: true
        Layout.fillHeight: true
        T.ScrollBar.vertical: ScrollMark {}

        delegate: Item {
            id: line

            required property int index
            required property boxRow row

            width: list.width
            height: box.rowHeight

            Rule {
                width: line.width
            }
            AppLabel {
                x: 4
                width: line.width - box.columns * box.columnWidth - 8
                height: line.height
                text: line.row.name
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 12
            }
            Repeater {
                model: 3
                delegate: BoxTick {
                    required property int index

                    sum: index === 0 ? line.row.buyIn : index === 1 ? line.row.rebuys : line.row.prize
                    x: box.columnX(index)
                    y: 3
                    width: box.columnWidth - 6
                    height: line.height - 4
                    onActivated: box.cash.toggle(sum.key)
                    onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(line.index, ListView.Contain)
                }
            }
        }
    }
    HBox {
        visible: box.texts.club.key !== ""
        Layout.fillHeight: false

        AppLabel {
            text: box.texts.clubLabel
            leftPadding: 4
            Layout.fillWidth: true
        }
        BoxTick {
            sum: box.texts.club
            Layout.preferredWidth: box.columnWidth - 6
            Layout.rightMargin: 6
            onActivated: box.cash.toggle(sum.key)
        }
    }
    AppButton {
        objectName: "tickAllBuyIns"
        visible: box.texts.openBuyIns !== ""
        text: Words.dotted([qsTr("Tick all buy-ins"), Theme.textScale < 1.5 ? box.texts.openBuyIns : ""])
        textSize: Theme.small
        smallestText: 11
        guarded: true
        Layout.fillWidth: true
        onActivated: box.cash.tickAllBuyIns()
    }
}
