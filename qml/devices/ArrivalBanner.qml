pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows what has come: a game with its totals, or how much a book brings of each kind.
VBox {
    id: banner

    required property ArrivalModel arrival
    readonly property gameRow game: arrival.texts.game

    spacing: 6

    Tile {
        objectName: "arrivedGame"
        visible: banner.arrival.texts.isGame
        color: Theme.feltRaised
        border.width: 0

        HBox {
            VBox {
                spacing: 2
                Layout.leftMargin: 4

                Heading {
                    text: banner.game.rulesName
                    color: Theme.feltInk
                }
                Caption {
                    text: banner.game.status
                    color: Theme.feltInkMuted
                    font.pixelSize: Theme.small
                    Layout.fillWidth: true
                }
            }
            RoundPips {
                visible: Theme.textScale < 1.5
                count: banner.arrival.texts.rounds
                done: banner.arrival.texts.roundsPlayed
                most: 7
            }
        }
        Standings {
            players: banner.game.players
            brief: true
        }
    }
    Caption {
        visible: banner.arrival.tiles.count > 0
        text: qsTr("New to this device")
        color: Theme.feltInkMuted
        font.pixelSize: Theme.small
        Layout.fillWidth: true
    }
    GridBox {
        visible: banner.arrival.tiles.count > 0
        columns: Math.max(1, Math.min(banner.arrival.tiles.count === 4 ? 2 : 3, Math.floor(banner.width / (100 * Theme.textScale))))
        rowSpacing: 6
        columnSpacing: 6

        Repeater {
            model: banner.arrival.tiles
            delegate: Tile {
                id: tile

                required property newsTile row

                color: Theme.feltRaised
                border.width: 0
                padding: 10
                spacing: 0
                Layout.preferredWidth: 1
                Accessible.role: Accessible.StaticText
                Accessible.name: Words.spoken([row.count + " " + row.what, row.detail])

                HBox {
                    spacing: 4

                    AppLabel {
                        text: tile.row.count
                        color: Theme.feltInk
                        font.pixelSize: Theme.headline
                        font.weight: Font.Bold
                        Layout.alignment: Qt.AlignBaseline
                        Accessible.ignored: true
                    }
                    AppLabel {
                        text: tile.row.what
                        color: Theme.feltInk
                        font.pixelSize: Theme.small
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: 10
                        Layout.fillWidth: true
                        Layout.alignment: Qt.AlignBaseline
                        Accessible.ignored: true
                    }
                }
                Caption {
                    text: tile.row.detail
                    color: Theme.feltInkMuted
                    Layout.fillWidth: true
                    Accessible.ignored: true
                }
            }
        }
    }
}
