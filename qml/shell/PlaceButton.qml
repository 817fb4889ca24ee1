import QtQuick
import Remi

// One of the places in the bar or the rail. Its label is always shown.
Tappable {
    id: button

    required property string iconName
    required property bool overFelt

    ink: overFelt ? Theme.feltInk : Theme.primary
    checkable: true
    Accessible.role: Accessible.PageTab

    Rectangle {
        id: pill
        x: Math.round((button.width - width) / 2)
        y: Math.round((button.height - height - label.height - 2) / 2)
        width: 56
        height: button.height < 56 ? 26 : 30
        radius: height / 2
        color: button.on ? button.ink : "transparent"

        Icon {
            anchors.centerIn: parent
            name: button.iconName
            color: button.on ? (button.overFelt ? Theme.felt : Theme.inkOnPrimary) : button.overFelt ? Theme.feltInkMuted : Theme.inkMuted
            size: 22
        }
    }
    Figure {
        id: label
        y: pill.y + pill.height + 2
        width: button.width
        text: button.text
        color: button.on ? button.ink : button.overFelt ? Theme.feltInkMuted : Theme.inkMuted
        font.pixelSize: 12 * (button.height < 56 ? 1 : Theme.figureScale)
        font.weight: button.on ? Font.DemiBold : Font.Medium
        Accessible.ignored: true
    }
}
