import QtQuick
import Remi
import Remi.ViewModels

// A latecomer's starting score, in their column, with its reason in the room beside it.
Item {
    id: line

    required property startRow row
    required property real numberWidth
    required property real columnWidth
    required property bool roomy
    readonly property real figureX: numberWidth + row.column * columnWidth
    readonly property real roomAfter: width - figureX - columnWidth
    readonly property bool noteFollows: roomAfter > figureX - numberWidth

    objectName: "start:" + row.figure
    implicitHeight: Theme.startLineHeight
    Accessible.role: Accessible.StaticText
    Accessible.name: row.note + ": " + row.figure

    Rule {
        width: line.width
    }
    Figure {
        x: line.roomy ? 8 : 0
        width: line.numberWidth - x
        height: line.height
        text: qsTr("Start")
        color: Theme.inkMuted
        horizontalAlignment: line.roomy ? Text.AlignLeft : Text.AlignHCenter
        font.pixelSize: line.roomy ? Theme.small : Theme.caption
        font.weight: Font.Normal
        Accessible.ignored: true
    }
    Caption {
        x: line.noteFollows ? line.figureX + line.columnWidth : line.numberWidth
        width: line.noteFollows ? line.roomAfter : line.figureX - x
        height: line.height
        padding: 4
        text: line.row.note
        horizontalAlignment: line.noteFollows ? Text.AlignLeft : Text.AlignRight
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }
    Figure {
        x: line.figureX
        width: line.columnWidth
        height: line.height
        text: line.row.figure
        font.pixelSize: Math.min(line.roomy ? Theme.headline : Theme.score, line.columnWidth * 0.45)
        font.weight: Font.Normal
        Accessible.ignored: true
    }
}
