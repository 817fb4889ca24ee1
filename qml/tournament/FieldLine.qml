import QtQuick
import Remi

// One player in the standings.
Item {
    id: line

    required property string name
    required property int place
    required property string figure
    required property bool playing
    required property bool leads
    property string detail
    property int textSize: Theme.body
    property int detailSize: textSize - 2

    Rectangle {
        anchors.fill: parent
        visible: line.leads
        radius: Theme.buttonRadius
        color: Theme.goldWash
    }
    Rule {
        anchors.bottom: parent.bottom
        visible: !line.leads
        width: line.width
    }
    Icon {
        anchors.centerIn: rank
        name: line.leads ? "crown" : ""
        color: Theme.goldInk
        size: line.textSize + 2
    }
    Figure {
        id: rank
        width: 2.2 * line.textSize
        height: line.height
        text: line.leads ? "" : line.place.toString()
        color: Theme.inkMuted
        font.pixelSize: line.textSize - 2
    }
    AppLabel {
        anchors.left: rank.right
        anchors.right: aside.left
        height: line.height
        leftPadding: 4
        text: line.name
        color: line.playing ? Theme.ink : Theme.inkMuted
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
        text: line.figure
        color: line.playing ? Theme.ink : Theme.inkMuted
        horizontalAlignment: Text.AlignRight
        font.pixelSize: line.playing ? line.textSize + 2 : line.textSize - 2
        font.weight: line.playing ? Font.Bold : Font.Normal
    }
}
