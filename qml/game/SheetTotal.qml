import QtQuick
import Remi

// The foot of one player's column.
Column {
    id: foot

    required property string name
    required property string total
    required property string chips
    required property string note
    required property bool inDebt
    required property bool leads
    property bool roomy: false
    property bool showsNote: true

    Accessible.role: Accessible.StaticText
    Accessible.name: name + ", " + total + ", " + note

    Figure {
        objectName: "total:" + foot.name
        width: foot.width
        leftPadding: 2
        rightPadding: 2
        text: foot.total
        font.pixelSize: foot.roomy ? Theme.display : Theme.total
        font.weight: Font.Bold
        Accessible.ignored: true
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: foot.showsNote
        spacing: 2

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: foot.leads
            name: "crown"
            color: Theme.goldInk
            size: 13
        }
        Caption {
            width: Math.min(implicitWidth, foot.width - (foot.leads ? 18 : 4))
            text: foot.note
            color: foot.leads ? Theme.goldInk : Theme.inkMuted
            font.pixelSize: foot.roomy ? Theme.small : Theme.caption
            font.weight: foot.leads ? Font.Medium : Font.Normal
            Accessible.ignored: true
        }
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: foot.chips !== ""
        spacing: 3

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: "chip"
            color: foot.inDebt ? Theme.alert : Theme.inkMuted
            size: 13
        }
        Figure {
            width: Math.min(implicitWidth, foot.width - 16)
            text: foot.chips
            color: foot.inDebt ? Theme.alert : Theme.ink
            font.pixelSize: Theme.small
            Accessible.name: qsTr("Chips: %1").arg(text)
        }
    }
}
