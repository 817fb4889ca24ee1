pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// This window is meant for a projector. F11 or a double click makes it fill the screen.
Window {
    id: window

    required property WallModel wall

    function toggleFullScreen(): void {
        visibility = visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen;
    }

    objectName: "wallWindow"
    width: 1280
    height: 720
    visible: true
    transientParent: null
    title: wall.title
    color: Theme.felt
    onVisibleChanged: if (!visible) wall.close()

    T.Control {
        anchors.centerIn: parent
        width: 1280
        height: 720
        scale: Math.min(window.width / width, window.height / height)
        font.family: Theme.fontFamily
        focus: true
        Keys.onSpacePressed: window.wall.turnPage()
        Keys.onEscapePressed: window.showNormal()
        Keys.onPressed: event => {
            if (event.key === Qt.Key_F11)
                window.toggleFullScreen();
        }

        TapHandler {
            onDoubleTapped: window.toggleFullScreen()
        }
        WallHeader {
            x: 32
            y: 22
            width: 816
            wall: window.wall
        }
        Item {
            id: floor
            visible: window.wall.invitation === ""
            x: 32
            y: 130
            width: 816
            height: 488

            Grid {
                columns: 2
                spacing: 16

                Repeater {
                    model: window.wall.tables
                    delegate: WallTable {
                        width: window.wall.tables.count > 1 ? 400 : floor.width
                        height: window.wall.tables.count > 2 ? 236 : 400
                    }
                }
            }
            WallSeats {
                anchors.fill: parent
                seats: window.wall.seats
            }
            Paper {
                visible: window.wall.podium.count > 0
                width: floor.width
                height: podium.height + 32

                Column {
                    id: podium
                    x: 16
                    y: 16

                    Repeater {
                        model: window.wall.podium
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
            url: window.wall.invitation
        }
        HBox {
            x: 32
            y: 652
            width: 816
            spacing: 16

            AppLabel {
                text: window.wall.news
                color: Theme.feltInk
                elide: Text.ElideMiddle
                font.pixelSize: 24
                Layout.fillWidth: true
            }
            AppLabel {
                text: window.wall.progress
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
                text: window.wall.podium.count > 0 ? "" : qsTr("Table · Chips")
                font.pixelSize: 16
            }
            Column {
                x: 12
                y: 50

                Repeater {
                    model: window.wall.standings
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
                text: window.wall.standingsPage
                font.pixelSize: 18
            }
        }
    }
}
