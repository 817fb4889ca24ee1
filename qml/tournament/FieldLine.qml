import QtQuick
import Remi
import Remi.ViewModels

// Shows one player in the standings.
Item {
    id: line

    required property fieldRow row
    property string detail
    property int textSize: Theme.body
    property int detailSize: textSize - 2

    Rectangle {
        anchors.fill: parent
        visible: line.row.leads
        radius: Theme.buttonRadius
        color: Theme.goldWash
    }
    Rule {
        anchors.bottom: parent.bottom
        visible: !line.row.leads
        width: line.width
    }
    Icon {
        anchors.centerIn: rank
        name: line.row.leads ? "crown" : ""
        color: Theme.goldInk
        size: line.textSize + 2
    }
    Figure {
        id: rank
        width: 2.2 * line.textSize
        height: line.height
        text: line.row.leads ? "" : line.row.place.toString()
        color: Theme.inkMuted
        font.pixelSize: line.textSize - 2
    }
    AppLabel {
        anchors.left: rank.right
        anchors.right: aside.left
        height: line.height
        leftPadding: 4
        text: line.row.name
        color: line.row.playing ? Theme.ink : Theme.inkMuted
        font.pixelSize: line.textSize + 2
    }
    Caption {
        id: aside
        anchors.right: chips.left
        width: Math.min(implicitWidth, line.width / 3)
        height: line.height
        text: line.detail
        font.pixelSize: line.detailSize
    }
    Figure {
        id: chips
        anchors.right: parent.right
        width: Math.min(4.6 * line.textSize, line.width / 3.5)
        height: line.height
        rightPadding: 12
        text: line.row.figure
        color: line.row.playing ? Theme.ink : Theme.inkMuted
        horizontalAlignment: Text.AlignRight
        font.pixelSize: line.row.playing ? line.textSize + 2 : line.textSize - 2
        font.weight: line.row.playing ? Font.Bold : Font.Normal
    }
}
