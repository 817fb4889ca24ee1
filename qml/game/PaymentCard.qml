import QtQuick
import QtQuick.Layouts
import Remi

Rectangle {
    id: card

    required property string initial
    required property int colour
    required property string sentence
    required property string working
    required property string amount
    property bool tight: false

    objectName: "payment:" + sentence + " " + amount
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
            initial: card.initial
            colour: card.colour
            size: 36
        }
        VBox {
            spacing: 0

            Paragraph {
                text: card.sentence
                font.pixelSize: Theme.title
                font.weight: Font.Medium
            }
            Paragraph {
                visible: text !== ""
                text: card.working
                color: Theme.inkMuted
                font.pixelSize: Theme.small
            }
        }
        Figure {
            text: card.amount
            font.pixelSize: Theme.display
            font.weight: Font.Bold
            Layout.maximumWidth: card.width * 0.4
        }
    }
}
