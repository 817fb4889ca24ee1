pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// The wall display. It is laid out at one width, lying or upright, and scaled to fit its parent.
T.Control {
    id: view

    required property WallModel wall
    // On an upright screen the standings stand under the tables.
    readonly property bool upright: parent ? parent.height > parent.width : false

    anchors.centerIn: parent
    width: upright ? 836 : 1280
    height: upright ? Math.max(1180, Math.round(width * parent.height / parent.width)) : 720
    scale: parent ? Math.min(parent.width / width, parent.height / height) : 1
    font.family: Theme.fontFamily
    focus: true
    Keys.onSpacePressed: wall.turnPage()

    WallHeader {
        x: 28
        y: 18
        width: 780
        wall: view.wall
    }
    WallStatus {
        id: status
        visible: view.wall.texts.progress !== ""
        x: 28
        y: 126
        width: 780
        height: 58
        wall: view.wall
    }
    Item {
        id: floor
        x: 28
        y: status.visible ? 198 : 150
        width: 780
        height: (prizes.visible ? prizes.y - 12 : 696) - y

        Grid {
            columns: 2
            spacing: 12

            Repeater {
                model: view.wall.tables
                delegate: WallTable {
                    width: view.wall.tables.count > 1 ? (floor.width - 12) / 2 : floor.width
                    height: view.wall.tables.count > 2 ? (floor.height - 12) / 2 : floor.height
                }
            }
        }
        WallSeats {
            anchors.fill: parent
            seats: view.wall.seats
        }
        Podium {
            anchors.fill: parent
            steps: view.wall.podium
        }
    }
    WallPrizes {
        id: prizes
        x: 32
        y: 660
        figures: view.wall.prizes
    }
    WallStandings {
        id: standings
        x: view.upright ? 28 : 828
        y: view.upright ? 712 : 24
        width: view.upright ? 780 : 428
        height: (invitation.visible ? invitation.y - 12 : view.height - 24) - y
        wall: view.wall
    }
    WallInvitation {
        id: invitation
        x: standings.x
        y: view.height - height - 24
        width: standings.width
        height: 182
        url: view.wall.invitation
    }
}
