pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows who pays whom, and how each amount comes about.
VBox {
    id: view

    required property ScoringModel scoring
    property string closeText: qsTr("Sheet")
    property bool tight: false
    readonly property PaymentsModel payments: scoring.payments

    spacing: 0

    HBox {
        spacing: 8
        Layout.fillHeight: false
        Layout.leftMargin: 4

        Icon {
            name: "chip"
            color: Theme.primary
        }
        Heading {
            objectName: "collects"
            text: view.payments.title
            elide: Text.ElideMiddle
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 14

            Announcer {
                text: view.payments.title
            }
        }
        AppButton {
            objectName: "closePayments"
            kind: AppButton.Plain
            text: view.closeText
            horizontalPadding: 8
            onActivated: view.payments.hide()
        }
    }
    ScrollArea {
        spacing: view.tight ? Theme.keyGap : 8
        // This leaves room for the scroll mark.
        sideMargin: 8
        Layout.leftMargin: -8
        Layout.rightMargin: -8
        Layout.fillWidth: true
        Layout.fillHeight: true

        Paragraph {
            objectName: "remark"
            visible: text !== ""
            text: view.payments.remark
            color: Theme.goldInk
            font.pixelSize: Theme.small
            font.weight: Font.Medium
            padding: 8
            background: Rectangle {
                radius: Theme.fieldRadius
                color: Theme.goldWash
            }
        }
        Repeater {
            model: view.payments.payments
            delegate: PaymentCard {
                tight: view.tight
            }
        }
        HBox {
            visible: view.payments.players.count > 0 && view.width > 64 * Theme.textScale + 52 * view.payments.players.count
            spacing: 0

            Column {
                topPadding: Theme.small + 4
                leftPadding: 4

                Caption {
                    height: Theme.score + 12
                    text: view.payments.roundName
                    font.pixelSize: Theme.small
                }
                Caption {
                    height: Theme.score + 12
                    text: view.payments.chipsLabel
                    font.pixelSize: Theme.small
                }
            }
            Repeater {
                model: view.payments.players
                delegate: Tappable {
                    id: outcome

                    required property roundOutcome row

                    objectName: "correct:" + row.player.name
                    text: qsTr("Correct") + ": " + row.player.name + ", " + row.score
                    guarded: true
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    onActivated: view.scoring.entry.correct(view.payments.round, row.player.seat)

                    contentItem: Column {
                        Caption {
                            width: outcome.width
                            height: Theme.small + 4
                            text: outcome.row.player.shortName
                            fontSizeMode: Text.HorizontalFit
                            minimumPixelSize: 9
                            horizontalAlignment: Text.AlignHCenter
                            font.pixelSize: Theme.small
                        }
                        Figure {
                            width: outcome.width
                            height: Theme.score + 12
                            text: outcome.row.score
                            font.weight: Font.Normal
                        }
                        Figure {
                            width: outcome.width
                            height: Theme.score + 12
                            text: outcome.row.chips
                            color: outcome.row.inDebt ? Theme.alert : Theme.ink
                        }
                    }
                }
            }
        }
    }
}
