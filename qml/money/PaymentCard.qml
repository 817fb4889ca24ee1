import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

Rectangle {
    id: card

    required property paymentRow row
    property bool tight: false

    objectName: "payment:" + row.sentence + " " + row.amount
    implicitHeight: content.implicitHeight + (tight ? 8 : 28)
    radius: Theme.tileRadius
    color: Theme.surface
    border.color: Theme.line
    Layout.fillWidth: true

    HBox {
        id: content
        anchors.verticalCenter: parent.verticalCenter
        x: 12
        width: card.width - 28
        spacing: 12

        Disc {
            initial: card.row.player.disc
            colour: card.row.player.colour
            size: 36
        }
        VBox {
            spacing: 0

            Paragraph {
                text: card.row.sentence
                font.pixelSize: Theme.title
                font.weight: Font.Medium
            }
            Paragraph {
                visible: text !== ""
                text: card.row.working
                color: Theme.inkMuted
                font.pixelSize: Theme.small
            }
        }
        Figure {
            text: card.row.amount
            font.pixelSize: Theme.display
            font.weight: Font.Bold
            Layout.maximumWidth: card.width * 0.4
        }
    }
}
