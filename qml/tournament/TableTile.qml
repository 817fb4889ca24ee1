pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Shows one table on the director's page. It stands out for as long as the table is playing.
Item {
    id: tile

    required property tableRow row
    required property TournamentModel director
    required property real lineHeight
    required property int seatColumns
    required property bool brief
    // The foot says what a tap on the tile does.
    required property real footHeight
    property bool chosen: false
    readonly property bool slow: !row.reported && director.clock.overdue
    readonly property bool roomy: width > 220 * Theme.textScale

    signal focused

    Tappable {
        objectName: "table" + tile.row.number
        anchors.fill: parent
        text: Words.spoken([tile.row.title, tile.row.stage, tile.row.contract])
        fill: tile.row.reported ? "transparent" : tile.slow ? Theme.alertWash : Theme.surface
        edge: tile.chosen ? Theme.primary : tile.row.reported ? Theme.line : tile.slow ? Theme.alert : Theme.outline
        edgeWidth: tile.chosen ? 3 : tile.slow ? 2 : 1
        radius: Theme.tileRadius
        guarded: true
        onActivated: tile.director.openTable(tile.row.number)
        onActiveFocusChanged: if (activeFocus) tile.focused()
    }
    Column {
        x: 12
        y: 12
        width: tile.width - 24

        Item {
            width: parent.width
            height: Theme.title + 10

            Heading {
                width: parent.width - status.width
                text: tile.row.title
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 13
            }
            Row {
                id: status
                anchors.right: parent.right
                y: 3
                spacing: 4

                Icon {
                    name: tile.row.idle || tile.brief ? "" : tile.row.reported ? "check" : "history"
                    color: stage.color
                    size: 16
                }
                Caption {
                    id: stage
                    visible: tile.roomy && !tile.brief
                    text: tile.slow && !tile.director.hasSittings ? qsTr("Over time") : tile.row.stage
                    color: tile.row.reported ? Theme.primary : tile.slow ? Theme.alert : Theme.inkMuted
                }
            }
        }
        Slot {
            visible: active
            active: tile.director.hasSittings && !tile.row.idle && !tile.brief
            width: parent.width
            height: Theme.touch + (tile.director.hasContracts ? Theme.small + 6 : 0)
            sourceComponent: SittingReminder {
                row: tile.row
                director: tile.director
                namesRound: !tile.roomy
            }
        }
        Grid {
            columns: tile.seatColumns
            columnSpacing: 16

            // A model of the seats themselves would make every line anew whenever one figure changed.
            Repeater {
                model: tile.row.seats.length
                delegate: SeatLine {
                    required property int index

                    width: (tile.width - 24 - 16 * (tile.seatColumns - 1)) / tile.seatColumns
                    height: tile.lineHeight
                    seat: tile.row.seats[Math.min(index, tile.row.seats.length - 1)]
                    muted: tile.row.reported
                    showsFigure: !tile.brief
                }
            }
        }
    }
    Rectangle {
        id: foot

        readonly property bool invites: !tile.row.reported && !tile.chosen
        readonly property bool slim: tile.footHeight < Theme.touch

        visible: tile.footHeight > 0 && (tile.row.hasScores || !tile.row.reported)
        x: 8
        y: tile.height - height - 8
        width: tile.width - 16
        height: tile.footHeight - (slim ? 0 : 4)
        radius: slim ? Theme.fieldRadius : Theme.buttonRadius
        color: invites ? Theme.primary : tile.chosen ? Theme.tonal : "transparent"

        Row {
            anchors.centerIn: parent
            spacing: 8

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: !foot.visible ? "" : tile.row.reported ? "pencil" : "keypad"
                color: action.color
                size: 18
            }
            AppLabel {
                id: action
                width: Math.min(implicitWidth, foot.width - 34)
                text: !foot.visible ? "" : tile.row.reported ? qsTr("Correct scores") : tile.chosen ? qsTr("Entering") : qsTr("Enter scores")
                color: foot.invites ? Theme.inkOnPrimary : Theme.primary
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 11
                font.pixelSize: (foot.slim ? 13 : 15) * Theme.figureScale
                Accessible.ignored: true
            }
        }
    }
}
