import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// One debt. Its button records the whole of it, and a tap on the rest explains it.
Item {
    id: card

    required property debtRow row
    property bool chosen: false
    readonly property bool showsDiscs: width >= 290 * Theme.figureScale

    signal paid
    signal opened

    implicitHeight: rest.implicitHeight
    Layout.fillWidth: true

    Tappable {
        id: rest
        objectName: "debt:" + card.row.from.name + ">" + card.row.to.name + " " + card.row.typed
        anchors.fill: parent
        text: card.row.sentence + " " + card.row.amount + ". " + qsTr("What it is made of")
        fill: Theme.surface
        edge: card.chosen ? Theme.primary : Theme.line
        edgeWidth: card.chosen ? 2 : 1
        radius: Theme.tileRadius
        padding: 10
        rightPadding: button.width + 16
        onActivated: card.opened()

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
                Paragraph {
                    text: qsTr("Details, or pay a part") + " ›"
                    color: Theme.primary
                    font.pixelSize: Theme.caption
                    font.weight: Font.Medium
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
