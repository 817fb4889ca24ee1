pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// One player's row of the league's table.
Tappable {
    id: line

    required property leagueRow row
    // These are the widths of the games, the wins, the points and the share.
    required property list<real> widths
    required property real figuresX
    required property real nightWidth
    required property int nightCount

    objectName: "board:" + row.player.name
    height: nightCount > 0 ? Theme.touch * Theme.figureScale : 36 + 20 * Theme.textScale
    leftInset: 8
    rightInset: 8
    text: row.spoken
    fill: row.rank === 1 ? Theme.goldWash : "transparent"
    guarded: true

    Rule {
        visible: line.row.rank > 1
        x: 16
        y: line.height - 1
        width: line.width - 32
    }
    Figure {
        x: 10
        width: 26
        height: line.height
        text: line.row.rank.toString()
        color: Theme.inkMuted
        font.pixelSize: 14
        Accessible.ignored: true
    }
    Disc {
        anchors.verticalCenter: parent.verticalCenter
        x: 36
        initial: line.row.player.disc
        colour: line.row.player.colour
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        x: 72
        spacing: 2

        AppLabel {
            width: line.figuresX - 72
            text: line.row.player.name
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 13
            Accessible.ignored: true
        }
        PlaceMarks {
            visible: line.nightCount === 0
            places: line.row.places
        }
    }
    Row {
        x: line.figuresX

        Repeater {
            model: Math.min(line.nightCount, line.row.nights.length)
            delegate: NightFigure {
                required property int index

                width: line.nightWidth
                height: line.height
                mark: line.row.nightAt(line.nightCount - 1 - index)
            }
        }
        Repeater {
            model: 4
            delegate: Figure {
                required property int index

                visible: width > 0
                width: line.widths[index]
                height: line.height
                padding: 2
                text: [line.row.games, line.row.wins, line.row.points, line.row.share][index]
                color: index === 3 ? Theme.inkMuted : Theme.ink
                font.pixelSize: [16, 16, 22, 14][index] * Theme.figureScale
                font.weight: index === 2 ? Font.Bold : Font.Normal
                Accessible.ignored: true
            }
        }
    }
}
