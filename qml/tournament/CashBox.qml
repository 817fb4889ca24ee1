pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The sums that go into the box and out of it. The director ticks each as it changes hands.
VBox {
    id: box

    required property CashBoxModel cash
    property bool titled: false

    spacing: 0

    SectionHead {
        visible: box.titled
        title: qsTranslate("CashBoxPage", "Cash box")
        remark: qsTranslate("CashBoxPage", "Tick as the money changes hands")
        Layout.margins: Theme.controlMargin
        Layout.bottomMargin: 0
    }
    PageScroll {
        spacing: 0
        endMargin: 8

        EmptyNote {
            visible: box.cash.rows.count === 0
            iconName: "money"
            text: qsTr("No money changes hands. A buy-in and prizes are among the night's settings.")
        }
        Repeater {
            model: box.cash.rows
            delegate: Item {
                id: line

                required property boxRow row
                readonly property bool heads: row.key === ""

                implicitHeight: heads ? Theme.body + 24 : Math.max(Theme.touch, Theme.body + Theme.caption + 16)
                Layout.fillWidth: true

                Rectangle {
                    anchors.fill: parent
                    anchors.topMargin: 4
                    visible: line.heads
                    radius: Theme.fieldRadius
                    color: Theme.tonal
                }
                Tappable {
                    objectName: "sum:" + line.row.label
                    anchors.fill: parent
                    visible: !line.heads
                    text: Words.spoken([line.row.label, line.row.detail, line.row.amount])
                    checkable: true
                    on: line.row.ticked
                    Accessible.role: Accessible.CheckBox
                    onActivated: box.cash.toggle(line.row.key)

                    TickMark {
                        anchors.verticalCenter: parent.verticalCenter
                        x: 10
                        on: line.row.ticked
                    }
                }
                Column {
                    id: words
                    x: line.heads ? 10 : 44
                    y: Math.round((line.height - height) / 2) + (line.heads ? 2 : 0)

                    AppLabel {
                        width: amount.x - words.x - 8
                        text: line.row.label
                        font.weight: line.heads ? Font.DemiBold : Font.Medium
                    }
                    Caption {
                        visible: text !== ""
                        width: amount.x - words.x - 8
                        text: line.row.detail
                    }
                }
                AppLabel {
                    id: amount
                    x: line.width - width - 10
                    y: line.heads ? 2 : 0
                    height: line.height
                    text: line.row.amount
                    font.pixelSize: 18 * Theme.figureScale
                    font.weight: line.heads ? Font.Bold : Font.Normal
                }
            }
        }
    }
    Rectangle {
        visible: box.cash.left !== ""
        implicitHeight: 2
        color: Theme.ink
        Layout.fillWidth: true
        Layout.leftMargin: Theme.controlMargin
        Layout.rightMargin: Theme.controlMargin
    }
    HBox {
        visible: box.cash.left !== ""
        Layout.fillHeight: false
        Layout.margins: Theme.controlMargin

        VBox {
            spacing: 0
            Layout.leftMargin: 4

            AppLabel {
                text: qsTr("Left in the box")
                Layout.fillWidth: true
            }
            Caption {
                objectName: "outstanding"
                text: box.cash.outstanding === "" ? qsTr("Every sum is ticked") : box.cash.outstanding
                color: box.cash.outstanding === "" ? Theme.primary : Theme.alert
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 10
                Layout.fillWidth: true
            }
        }
        AppLabel {
            objectName: "leftInBox"
            text: box.cash.left
            font.pixelSize: Theme.total
            font.weight: Font.Bold
        }
    }
}
