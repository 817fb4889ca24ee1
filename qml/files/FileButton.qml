import QtQuick
import QtQuick.Layouts
import Remi

Tappable {
    id: button

    required property string iconName

    fill: Theme.surface
    edge: Theme.line
    padding: 14
    Layout.fillWidth: true

    contentItem: HBox {
        spacing: 14

        Icon {
            name: button.iconName
            color: Theme.primary
        }
        Paragraph {
            text: button.text
            font.weight: Font.Medium
            Accessible.ignored: true
        }
    }
}
