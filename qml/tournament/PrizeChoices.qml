pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The money of a club night that is being set up, and what it comes to with the players who are ticked.
VBox {
    id: choices

    required property NewTournamentModel setup

    spacing: 8
    Layout.fillHeight: false

    MoneyFields {
        form: choices.setup.form
        currency: choices.setup.session.currency
    }
    HBox {
        visible: choices.setup.pool !== ""
        spacing: 6

        Repeater {
            model: choices.setup.prizes
            delegate: Rectangle {
                id: prize

                required property int index
                required property wallFigure row

                implicitHeight: Theme.body + 16
                radius: Theme.fieldRadius
                color: index === 0 ? Theme.goldWash : Theme.tonal
                Layout.fillWidth: true

                Figure {
                    objectName: "prize" + (prize.index + 1)
                    anchors.fill: parent
                    anchors.margins: 4
                    text: prize.row.label + ": " + prize.row.figure
                    font.pixelSize: Theme.small
                    font.weight: Font.DemiBold
                }
            }
        }
    }
    Rectangle {
        visible: choices.setup.pool !== ""
        implicitHeight: 2
        color: Theme.ink
        Layout.fillWidth: true
    }
    HBox {
        visible: choices.setup.pool !== ""
        spacing: 8

        VBox {
            spacing: 0
            Layout.leftMargin: 4

            AppLabel {
                text: qsTr("Prize pool")
                Layout.fillWidth: true
            }
            Paragraph {
                text: choices.setup.poolDetail
                color: Theme.inkMuted
                font.pixelSize: Theme.caption
                Layout.preferredWidth: 1
            }
        }
        AppLabel {
            objectName: "pool"
            text: choices.setup.pool
            font.pixelSize: Theme.total
            font.weight: Font.Bold
        }
    }
}
