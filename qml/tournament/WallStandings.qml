pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Shows one page of the standings. The lines tighten, and take a second column, to hold them all.
Paper {
    id: panel

    required property WallModel wall
    readonly property real room: height - list.y - 10
    readonly property int columns: wall.standings.count * 36 > room ? 2 : 1
    readonly property int lines: Math.max(1, Math.ceil(wall.standings.count / columns))
    readonly property int lineHeight: Math.min(56, room / lines)

    Heading {
        x: 22
        y: 14
        text: qsTr("Standings")
        font.pixelSize: 22
    }
    Caption {
        x: panel.width - width - 22
        y: 19
        text: panel.wall.standingsRemark
        font.pixelSize: 16
    }
    Grid {
        id: list
        x: 10
        y: 50
        rows: panel.lines
        flow: Grid.TopToBottom
        columnSpacing: 8

        Repeater {
            model: panel.wall.standings
            delegate: FieldLine {
                width: (panel.width - 12) / panel.columns - 8
                height: panel.lineHeight
                textSize: panel.columns > 1 ? 18 : Math.min(28, 0.6 * panel.lineHeight)
                hasDetail: false
            }
        }
    }
}
