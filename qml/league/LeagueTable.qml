pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// The league's table. Where there is room, it has a column for each of the latest games.
Item {
    id: table

    required property LeagueModel league
    property bool roomy: false
    // These scroll with the rows, under the last of them.
    property alias below: foot.data
    readonly property real rowWidth: width - 16
    readonly property real unit: Theme.figureScale
    // Games and wins give way when the text is large.
    readonly property bool showsCounts: rowWidth >= 300 * unit
    // These are the widths of the games, the wins, the points and the share.
    readonly property list<real> widths: [showsCounts ? (roomy ? 52 : 44) * unit : 0, showsCounts ? (roomy ? 48 : 38) * unit : 0, (roomy ? 64 : 50) * unit, (roomy ? 56 : 48) * unit]
    readonly property real figuresWidth: widths[0] + widths[1] + widths[2] + widths[3]
    readonly property real nightWidth: 48 * unit
    readonly property int nightCount: roomy ? Math.max(0, Math.min(league.nights.count, Math.floor((rowWidth - figuresWidth - 180 * unit) / nightWidth))) : 0
    readonly property int firstNight: league.nights.count - nightCount
    readonly property real figuresX: rowWidth - figuresWidth - nightCount * nightWidth

    Item {
        id: head
        width: table.width
        height: (table.nightCount > 0 ? 52 : 36) * table.unit

        Figure {
            x: 20
            width: table.figuresX - 12
            height: parent.height
            text: table.nightCount > 0 ? table.league.texts.headings[1] : qsTr("Player, last five places")
            color: Theme.inkMuted
            horizontalAlignment: Text.AlignLeft
            font.pixelSize: 12 * table.unit
            font.weight: Font.Normal
        }
        Row {
            x: 8 + table.figuresX
            height: parent.height

            Repeater {
                model: table.nightCount > 0 ? table.league.nights : null
                delegate: Column {
                    id: night

                    required property int index
                    required property labelledFigure row

                    visible: index >= table.firstNight
                    y: 10 * table.unit

                    Figure {
                        width: table.nightWidth
                        text: night.row.figure
                        font.pixelSize: 14 * table.unit
                    }
                    Figure {
                        width: table.nightWidth
                        text: night.row.label
                        color: Theme.inkMuted
                        font.pixelSize: 11 * table.unit
                        font.weight: Font.Normal
                    }
                }
            }
            Repeater {
                model: 4
                delegate: Figure {
                    required property int index

                    visible: width > 0
                    width: table.widths[index]
                    height: (table.nightCount > 0 ? 52 : 36) * table.unit
                    padding: 1
                    text: table.league.texts.headings[index + 2]
                    color: index === 2 ? Theme.ink : Theme.inkMuted
                    font.pixelSize: 12 * table.unit
                    font.weight: index === 2 ? Font.Bold : Font.Normal
                }
            }
        }
    }
    ListView {
        id: list
        y: head.height
        width: table.width
        height: table.height - y
        bottomMargin: foot.height
        model: table.league.players
        cacheBuffer: 0
        displayMarginBeginning: Theme.touch
        displayMarginEnd: Theme.touch
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        T.ScrollBar.vertical: ScrollMark {}

        delegate: LeagueLine {
            required property int index

            width: table.width
            widths: table.widths
            figuresX: 8 + table.figuresX
            nightWidth: table.nightWidth
            nightCount: table.nightCount
            onActivated: table.league.openPlayer(row.player.name)
            onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(index, ListView.Contain)
        }

        // A view of Qt 6.4 refuses a bound component as its footer.
        VBox {
            id: foot
            parent: list.contentItem
            y: list.originY + list.contentHeight
            width: list.width
            spacing: 8
        }
    }
}
