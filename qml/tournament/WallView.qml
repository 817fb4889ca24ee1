pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// The wall display. It is laid out at one size, and scaled to fit its parent.
T.Control {
    id: view

    required property WallModel wall

    anchors.centerIn: parent
    width: 1280
    height: 720
    scale: parent ? Math.min(parent.width / width, parent.height / height) : 1
    font.family: Theme.fontFamily
    focus: true
    Keys.onSpacePressed: wall.turnPage()

    WallHeader {
        x: 32
        y: 22
        width: 816
        wall: view.wall
    }
    Item {
        id: floor
        visible: view.wall.invitation === ""
        x: 32
        y: 130
        width: 816
        height: 488

        Grid {
            columns: 2
            spacing: 16

            Repeater {
                model: view.wall.tables
                delegate: WallTable {
                    width: view.wall.tables.count > 1 ? 400 : floor.width
                    height: view.wall.tables.count > 2 ? 236 : 400
                }
            }
        }
        WallSeats {
            anchors.fill: parent
            seats: view.wall.seats
        }
        Paper {
            visible: view.wall.podium.count > 0
            width: floor.width
            height: podium.height + 32

            Column {
                id: podium
                x: 16
                y: 16

                Repeater {
                    model: view.wall.podium
                    delegate: FieldLine {
                        width: floor.width - 32
                        height: 140
                        textSize: 44
                        detailSize: 28
                        detail: row.aside
                    }
                }
            }
        }
    }
    WallInvitation {
        anchors.fill: floor
        url: view.wall.invitation
    }
    HBox {
        x: 32
        y: 652
        width: 816
        spacing: 16

        AppLabel {
            text: view.wall.news
            color: Theme.feltInk
            elide: Text.ElideMiddle
            font.pixelSize: 24
            Layout.fillWidth: true
        }
        AppLabel {
            text: view.wall.progress
            color: Theme.feltInkMuted
            font.pixelSize: 20
        }
    }
    Paper {
        x: 880
        y: 24
        width: 376
        height: 672

        Heading {
            x: 24
            y: 16
            text: qsTr("Standings")
            font.pixelSize: 20
        }
        Caption {
            x: 352 - width
            y: 20
            text: view.wall.podium.count > 0 ? "" : qsTr("Table · Chips")
            font.pixelSize: 16
        }
        Column {
            x: 12
            y: 50

            Repeater {
                model: view.wall.standings
                delegate: FieldLine {
                    width: 352
                    height: 36
                    textSize: 22
                    detail: row.table > 0 ? row.table.toString() : ""
                }
            }
        }
        Caption {
            x: 24
            y: 636
            text: view.wall.standingsPage
            font.pixelSize: 18
        }
    }
}
