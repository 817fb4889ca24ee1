pragma ComponentBehavior: Bound

import QtQuick
import Remi

// Fills the felt of the home page while no game is under way.
Item {
    id: welcome

    required property real room
    required property bool firstStart
    readonly property real cardWidth: Math.floor(Math.min(84, width / 5.6, (room - words.height - 24) / 1.95))

    implicitHeight: room

    Item {
        id: fan
        visible: welcome.cardWidth >= 28
        x: Math.round(welcome.width / 2)
        y: Math.max(0, Math.round((welcome.room - height - words.height) / 2))
        height: visible ? welcome.cardWidth * 1.95 : 0

        Repeater {
            model: ["X", "JH", "QH", "KH", "AH"]
            delegate: PlayingCard {
                required property int index
                required property string modelData

                code: modelData
                x: (index - 2) * width * 0.8 - width / 2
                y: Math.pow(index - 2, 2) * width * 0.07
                width: Math.max(28, welcome.cardWidth)
                faceWidth: width * 0.8
                rotation: (index - 2) * 9
                border.color: Theme.outline
            }
        }
    }
    Column {
        id: words
        y: fan.y + fan.height
        spacing: 4

        Figure {
            width: welcome.width
            text: welcome.firstStart ? qsTr("You deal. Remi counts.") : qsTr("The table is free.")
            color: Theme.feltInk
            font.pixelSize: welcome.room > 400 ? Theme.display : Theme.total
            font.weight: Font.Bold
        }
        Paragraph {
            width: welcome.width
            text: welcome.firstStart ? qsTr("The score sheet for rummy with real cards") : qsTr("Deal another?")
            color: Theme.feltInkMuted
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: Theme.small
        }
    }
}
