pragma ComponentBehavior: Bound

import QtQuick
import Remi

Tappable {
    id: cell

    required property string figure
    required property string remark
    required property string working
    required property string spoken
    required property bool wentOut
    required property bool uncounted
    required property bool editable
    property bool roomy: false
    property bool waiting: false

    text: spoken
    enabled: editable
    opacity: 1
    radius: Theme.fieldRadius
    guarded: true

    Slot {
        anchors.centerIn: parent
        active: cell.wentOut && cell.remark === ""
        sourceComponent: RingedZero {}
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        visible: !cell.wentOut || cell.remark !== ""
        spacing: -2

        Figure {
            width: cell.width
            text: cell.waiting ? "· · ·" : cell.figure
            color: cell.uncounted || cell.waiting ? Theme.inkMuted : Theme.ink
            font.pixelSize: cell.waiting ? Theme.body : cell.roomy ? Theme.headline : Theme.score
            font.weight: Font.Normal
            font.strikeout: cell.uncounted
            Accessible.ignored: true
        }
        Figure {
            visible: text !== ""
            width: cell.width
            text: cell.remark !== "" ? cell.remark : cell.roomy ? cell.working : ""
            color: Theme.inkMuted
            font.pixelSize: Theme.caption
            font.weight: Font.Normal
            Accessible.ignored: true
        }
    }
}
