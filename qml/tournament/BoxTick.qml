import QtQuick
import Remi
import Remi.ViewModels

// One sum of the cash box. It stands out until it is ticked.
Tappable {
    id: tick

    required property boxSum sum

    objectName: "sum:" + sum.key
    visible: sum.key !== ""
    text: sum.spoken
    fill: on ? "transparent" : Theme.surface
    edge: on ? "transparent" : sum.difference !== "" ? Theme.alert : Theme.line
    checkable: true
    on: sum.ticked
    Accessible.role: Accessible.CheckBox

    TickMark {
        anchors.verticalCenter: parent.verticalCenter
        x: 6
        on: tick.on
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        x: 33

        Figure {
            width: tick.width - 36
            text: tick.sum.amount
            color: tick.on ? Theme.inkMuted : Theme.ink
            horizontalAlignment: Text.AlignLeft
            font.pixelSize: 16 * Theme.figureScale
            font.weight: tick.on ? Font.Normal : Font.Bold
            Accessible.ignored: true
        }
        Figure {
            visible: text !== ""
            width: tick.width - 36
            text: tick.sum.difference
            color: Theme.alert
            horizontalAlignment: Text.AlignLeft
            wrapMode: Text.Wrap
            font.pixelSize: 11
            Accessible.ignored: true
        }
    }
}
