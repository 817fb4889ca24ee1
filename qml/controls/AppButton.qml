import QtQuick
import Remi

Tappable {
    id: button

    enum Kind { Primary, Tonal, Plain, Surface, OnFelt, Bright }

    property int kind: AppButton.Primary
    property string iconName
    // A key that does the same, shown beside the text.
    property string shortcut
    property int textSize: Theme.body
    property int iconSize: 20
    property int smallestText: 13

    fill: [Theme.primary, Theme.tonal, "transparent", Theme.surface, "transparent", Theme.feltInk][kind]
    ink: [Theme.inkOnPrimary, Theme.ink, Theme.primary, Theme.ink, Theme.feltInk, Theme.felt][kind]
    edge: kind === AppButton.Surface ? Theme.line : "transparent"
    horizontalPadding: 12
    verticalPadding: 4
    implicitWidth: Math.max(Theme.touch, content.implicitWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touch, content.implicitHeight + topPadding + bottomPadding)

    Item {
        id: content
        anchors.centerIn: parent
        implicitWidth: label.implicitWidth + row.besides
        implicitHeight: label.implicitHeight

        Row {
            id: row

            readonly property real besides: (icon.visible ? icon.size + spacing : 0) + (hint.visible ? hint.width + spacing : 0)

            anchors.centerIn: parent
            spacing: button.text === "" ? 0 : 8

            Icon {
                id: icon
                anchors.verticalCenter: parent.verticalCenter
                visible: name !== ""
                name: button.iconName
                color: button.ink
                size: button.iconSize
            }
            AppLabel {
                id: label
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(implicitWidth, Math.ceil(button.availableWidth - row.besides))
                text: button.text
                color: button.ink
                font.pixelSize: button.textSize
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: button.smallestText
                Accessible.ignored: true
            }
            Caption {
                id: hint
                anchors.verticalCenter: parent.verticalCenter
                visible: text !== ""
                text: button.shortcut
                color: button.ink
                padding: 2
                leftPadding: 6
                rightPadding: 6
                Accessible.ignored: true
                background: Rectangle {
                    color: "transparent"
                    radius: 4
                    border.color: Qt.alpha(button.ink, 0.6)
                }
            }
        }
    }
}
