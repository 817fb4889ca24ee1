import QtQuick
import QtQuick.Layouts
import Remi

// A setting that shows its value, and opens a sheet to change it.
Tappable {
    id: row

    required property string label
    required property string value
    property string iconName
    // This stands in for an empty value.
    property string placeholder

    text: label + ": " + (value === "" ? placeholder : value)
    horizontalPadding: 4
    verticalPadding: 4
    radius: Theme.fieldRadius
    Layout.fillWidth: true
    contentItem: parts

    Item {
        id: parts

        // In large text, a value that is too long to stand beside its label goes under it.
        readonly property bool stacked: Theme.textScale > 1.25 && (row.label.length + shown.text.length) * 0.5 * Theme.body > row.width - 68

        implicitHeight: stacked ? name.height + shown.height : Math.max(name.height, shown.height)

        Icon {
            anchors.verticalCenter: name.verticalCenter
            name: row.iconName
            color: Theme.inkMuted
            size: 20
        }
        Caption {
            id: name
            x: row.iconName === "" ? 0 : 28
            y: parts.stacked ? 0 : Math.round((parts.height - height) / 2)
            width: Math.min(implicitWidth, row.width * (parts.stacked ? 0.8 : Theme.textScale > 1.25 ? 1 : 0.4))
            text: row.label
            fontSizeMode: Text.FixedSize
            font.pixelSize: Theme.small
        }
        Paragraph {
            id: shown
            x: parts.stacked ? name.x : name.x + name.width + 8
            y: parts.stacked ? name.height : Math.round((parts.height - height) / 2)
            width: Math.max(Theme.touch, row.width - 32 - x)
            text: row.value === "" ? row.placeholder : row.value
            color: row.value === "" ? Theme.inkMuted : Theme.ink
            font.weight: row.value === "" ? Font.Normal : Font.Medium
            horizontalAlignment: parts.stacked ? Text.AlignLeft : Text.AlignRight
        }
        Icon {
            id: arrow
            anchors.verticalCenter: parent.verticalCenter
            anchors.right: parent.right
            name: "right"
            color: Theme.inkMuted
            size: 18
        }
    }

    Rule {
        y: row.height - 1
        width: row.width
    }
}
