import QtQuick
import Remi
import Remi.ViewModels

// Shows a player's total at the foot of their column.
Column {
    id: foot

    required property standingRow row
    property bool roomy: false
    property bool showsNote: true

    Accessible.role: Accessible.StaticText
    Accessible.name: row.player.name + ", " + row.total + ", " + row.note

    Figure {
        objectName: "total:" + foot.row.player.name
        width: foot.width
        leftPadding: 2
        rightPadding: 2
        text: foot.row.total
        font.pixelSize: Math.max(8, Math.min(foot.roomy ? Theme.display : Theme.total, foot.width * 0.46))
        font.weight: Font.Bold
        Accessible.ignored: true
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: foot.showsNote
        height: Theme.caption + (foot.roomy ? 6 : 3)
        spacing: 2

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: foot.row.leads
            name: "crown"
            color: Theme.goldInk
            size: 13
        }
        Caption {
            // A narrow column has room for the crown alone.
            visible: !foot.row.leads || foot.width >= 48 * Theme.textScale
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 8
            width: Math.min(implicitWidth, foot.width - (foot.row.leads ? 18 : 4))
            text: foot.row.note
            color: foot.row.leads ? Theme.goldInk : Theme.inkMuted
            font.pixelSize: foot.roomy ? Theme.small : Theme.caption
            font.weight: foot.row.leads ? Font.Medium : Font.Normal
            Accessible.ignored: true
        }
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: foot.row.chips !== ""
        spacing: 3

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: "chip"
            color: foot.row.inDebt ? Theme.alert : Theme.inkMuted
            size: 13
        }
        Figure {
            width: Math.min(implicitWidth, foot.width - 16)
            text: foot.row.chips
            color: foot.row.inDebt ? Theme.alert : Theme.ink
            font.pixelSize: Theme.small
            Accessible.name: qsTr("Chips: %1").arg(text)
        }
    }
}
