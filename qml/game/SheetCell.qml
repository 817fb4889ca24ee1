pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

Tappable {
    id: cell

    required property scoreCell row
    property bool roomy: false
    property bool waiting: false

    text: row.spoken
    enabled: row.editable
    opacity: 1
    radius: Theme.fieldRadius
    guarded: true

    Slot {
        anchors.centerIn: parent
        active: cell.row.wentOut && cell.row.remark === ""
        sourceComponent: RingedZero {}
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        visible: !cell.row.wentOut || cell.row.remark !== ""
        spacing: -2

        Figure {
            width: cell.width
            text: cell.waiting ? "· · ·" : cell.row.figure
            color: cell.row.uncounted || cell.waiting ? Theme.inkMuted : Theme.ink
            font.pixelSize: cell.waiting ? Theme.body : cell.roomy ? Theme.headline : Theme.score
            font.weight: Font.Normal
            font.strikeout: cell.row.uncounted
            Accessible.ignored: true
        }
        Figure {
            visible: text !== ""
            width: cell.width
            text: cell.row.remark !== "" ? cell.row.remark : cell.roomy ? cell.row.working : ""
            color: Theme.inkMuted
            font.pixelSize: Theme.caption
            font.weight: Font.Normal
            Accessible.ignored: true
        }
    }
}
