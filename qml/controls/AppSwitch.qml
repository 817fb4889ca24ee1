import QtQuick
import Remi

Tappable {
    id: control

    property int textSize: Theme.body
    property string iconName

    horizontalPadding: 4
    checkable: true
    Accessible.role: Accessible.CheckBox

    contentItem: HBox {
        spacing: 8

        Icon {
            visible: name !== ""
            name: control.iconName
            color: Theme.inkMuted
            size: 20
        }
        Paragraph {
            text: control.text
            color: control.ink
            font.pixelSize: control.textSize
            Accessible.ignored: true
        }
        Rectangle {
            implicitWidth: 40
            implicitHeight: 24
            radius: 12
            color: control.on ? Theme.primary : Theme.tonal
            border.width: control.on ? 0 : 2
            border.color: Theme.outline

            Rectangle {
                x: control.on ? 20 : 4
                y: 4
                width: 16
                height: 16
                radius: 8
                color: control.on ? Theme.inkOnPrimary : Theme.outline

                Behavior on x {
                    NumberAnimation { duration: Theme.motion }
                }
            }
        }
    }
}
