import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// One debt. Its button records the whole of it, and a tap on the rest asks for a part.
Item {
    id: card

    required property debtRow row
    readonly property bool showsDiscs: width >= 290 * Theme.figureScale

    signal paid
    signal partPaid

    implicitHeight: rest.implicitHeight
    Layout.fillWidth: true

    Tappable {
        id: rest
        objectName: "debt:" + card.row.sentence + " " + card.row.typed
        anchors.fill: parent
        text: card.row.sentence + " " + card.row.amount + ". " + qsTr("Record a part of it")
        fill: Theme.surface
        edge: Theme.line
        radius: Theme.tileRadius
        padding: 10
        rightPadding: button.width + 16
        onActivated: card.partPaid()

        contentItem: HBox {
            spacing: 11

            DebtDiscs {
                visible: card.showsDiscs
                debt: card.row
            }
            VBox {
                spacing: 0

                Paragraph {
                    text: card.row.sentence
                    font.pixelSize: Theme.small
                    font.weight: Font.Medium
                }
                Figure {
                    text: card.row.amount
                    horizontalAlignment: Text.AlignLeft
                    font.pixelSize: Theme.headline
                    font.weight: Font.Bold
                    Layout.fillWidth: true
                }
            }
        }
    }
    AppButton {
        id: button
        objectName: "paid:" + card.row.from.name + ">" + card.row.to.name
        anchors.verticalCenter: parent.verticalCenter
        x: card.width - width - 10
        text: qsTr("Paid")
        horizontalPadding: 18
        guarded: true
        Accessible.name: text + ": " + card.row.sentence + " " + card.row.amount
        onActivated: card.paid()
    }
}
