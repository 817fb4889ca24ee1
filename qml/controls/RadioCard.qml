import QtQuick
import QtQuick.Layouts
import Remi

// One of a few options, with a line of explanation and a figure.
Tappable {
    id: card

    required property string title
    property string detail
    property string figure

    text: Words.spoken([title, figure, detail])
    fill: Theme.surface
    edge: on ? Theme.primary : Theme.line
    edgeWidth: on ? 2 : 1
    horizontalPadding: 12
    verticalPadding: 8
    checkable: true
    Layout.fillWidth: true
    Accessible.role: Accessible.RadioButton

    contentItem: HBox {
        spacing: 12

        Rectangle {
            implicitWidth: 22
            implicitHeight: 22
            radius: 11
            color: "transparent"
            border.width: 2
            border.color: card.on ? Theme.primary : Theme.outline

            Rectangle {
                anchors.centerIn: parent
                visible: card.on
                width: 10
                height: 10
                radius: 5
                color: Theme.primary
            }
        }
        VBox {
            spacing: 0

            Paragraph {
                text: card.title
                font.weight: Font.Medium
            }
            Paragraph {
                visible: text !== ""
                text: card.detail
                color: Theme.inkMuted
                font.pixelSize: Theme.small
            }
        }
        AppLabel {
            visible: text !== ""
            text: card.figure
            font.pixelSize: Theme.headline
            font.weight: Font.Bold
        }
    }
}
