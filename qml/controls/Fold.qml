import QtQuick
import QtQuick.Layouts
import Remi

// A setting that shows its value, and opens to be changed.
VBox {
    id: fold

    required property string label
    required property string value
    property bool open: false
    default property alias content: details.data

    spacing: 0
    Layout.fillWidth: true

    Tappable {
        objectName: fold.objectName + "Fold"
        text: fold.label + ": " + fold.value
        horizontalPadding: 4
        Layout.fillWidth: true
        onActivated: fold.open = !fold.open

        contentItem: HBox {
            spacing: 8

            Caption {
                text: fold.label
                font.pixelSize: Theme.small
                Layout.maximumWidth: fold.width / 2
            }
            AppLabel {
                text: fold.value
                horizontalAlignment: Text.AlignRight
                Layout.fillWidth: true
            }
            Icon {
                name: fold.open ? "up" : "down"
                color: Theme.inkMuted
                size: 20
            }
        }
    }
    VBox {
        id: details
        visible: fold.open
        spacing: 12
        Layout.bottomMargin: 12
    }
    Rule {}
}
