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
        implicitHeight: Math.max(name.height, values.height)

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: row.iconName
            color: Theme.inkMuted
            size: 20
        }
        Caption {
            id: name
            anchors.verticalCenter: parent.verticalCenter
            x: row.iconName === "" ? 0 : 28
            width: Math.min(implicitWidth, row.width * 0.4)
            text: row.label
            font.pixelSize: Theme.small
        }
        Column {
            id: values
            anchors.verticalCenter: parent.verticalCenter
            x: name.x + name.width + 8
            width: arrow.x - 6 - x

            Paragraph {
                width: values.width
                text: row.value === "" ? row.placeholder : row.value
                color: row.value === "" ? Theme.inkMuted : Theme.ink
                font.weight: row.value === "" ? Font.Normal : Font.Medium
                horizontalAlignment: Text.AlignRight
            }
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
