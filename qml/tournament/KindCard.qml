import QtQuick
import QtQuick.Layouts
import Remi

// One of the two kinds of club night.
Tappable {
    id: card

    required property string title
    required property string detail
    required property string iconName
    readonly property bool hasIcon: width > 200 * Theme.textScale

    text: title + ". " + detail
    fill: on ? Theme.primary : Theme.surface
    ink: on ? Theme.inkOnPrimary : Theme.ink
    edge: on ? Theme.primary : Theme.outline
    radius: Theme.tileRadius
    implicitWidth: Theme.touch
    implicitHeight: words.implicitHeight + 24
    checkable: true
    Layout.fillWidth: true
    Layout.fillHeight: true
    Accessible.role: Accessible.RadioButton

    Column {
        id: words
        x: 12
        y: 12
        spacing: 4

        Figure {
            width: card.width - 44
            leftPadding: card.hasIcon ? 28 : 0
            height: Theme.title + 4
            text: card.title
            color: card.ink
            horizontalAlignment: Text.AlignLeft
            font.pixelSize: Theme.title
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }
        Paragraph {
            width: card.width - 24
            text: card.detail
            color: card.on ? card.ink : Theme.inkMuted
            font.pixelSize: Theme.caption
            Accessible.ignored: true
        }
    }
    Icon {
        x: 12
        y: 13
        name: card.hasIcon ? card.iconName : ""
        color: card.ink
        size: 20
    }
    Icon {
        x: card.width - 30
        y: 12
        name: card.on ? "check" : ""
        color: card.ink
        size: 20
    }
}
