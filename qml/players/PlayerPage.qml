pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property PlayerModel model
    readonly property bool hasGames: model.games.count > 0
    readonly property color ink: Theme.player(model.player.colour)

    pageModel: model
    title: model.player.name
    subtitle: model.subtitle
    widest: 1080

    actions: [
        Disc {
            initial: page.model.player.disc
            colour: page.model.player.colour
            size: 36
        },
        IconButton {
            objectName: "menu"
            iconName: "more"
            text: qsTr("More")
            onActivated: menu.open()
        }
    ]

    banner: FigureTiles {
        figures: page.model.tiles
        Layout.margins: -4
        Layout.topMargin: 4
    }

    JobBar {
        job: page.model.job
    }
    PageScroll {
        id: scroll

        EmptyNote {
            objectName: "noRecord"
            visible: !page.hasGames && !page.model.job.running
            iconName: "trophy"
            text: qsTr("The record begins with the first finished game.")
        }
        FigureTiles {
            visible: page.hasGames && !page.showsBanner
            figures: visible ? page.model.tiles : []
            overFelt: false
        }
        Choice {
            visible: options.length > 1
            namePrefix: "kind"
            options: page.model.kindNames
            current: page.model.shownKind
            onChosen: index => page.model.shownKind = index
        }
        GridBox {
            visible: page.hasGames
            columns: scroll.width >= 720 * Theme.figureScale ? 2 : 1
            columnSpacing: 32
            rowSpacing: 16

            VBox {
                spacing: 8
                Layout.preferredWidth: 1
                Layout.fillHeight: false
                Layout.alignment: Qt.AlignTop

                SectionHead {
                    title: qsTr("Recent places")
                    remark: qsTr("Latest on the right")
                }
                PlacesLine {
                    places: page.model.places
                    ink: page.ink
                }
                SectionHead {
                    visible: contracts.visible
                    title: qsTr("Average by contract")
                    remark: qsTr("Grey is the table's")
                    Layout.topMargin: 8
                }
                ContractChart {
                    id: contracts
                    visible: page.model.contracts.length > 0
                    contracts: page.model.contracts
                    ink: page.ink
                }
                SectionHead {
                    visible: page.model.rivals.count > 0
                    title: qsTr("Head to head")
                    remark: qsTr("Games ahead and behind")
                    Layout.topMargin: 8
                }
                Repeater {
                    model: page.model.rivals
                    delegate: RivalLine {
                        ink: page.ink
                    }
                }
            }
            VBox {
                spacing: 0
                Layout.preferredWidth: 1
                Layout.fillHeight: false
                Layout.alignment: Qt.AlignTop

                HBox {
                    Layout.topMargin: -12

                    Heading {
                        text: qsTr("Latest games")
                        fontSizeMode: Text.FixedSize
                        font.pixelSize: Theme.body
                        leftPadding: 4
                    }
                    AppButton {
                        objectName: "allTheirGames"
                        kind: AppButton.Plain
                        text: qsTr("See all")
                        textSize: Theme.small
                        onActivated: page.model.openHistory()
                    }
                }
                Repeater {
                    model: page.model.games
                    delegate: PlayedGame {
                        onActivated: page.model.navigator.openGame(row.gameId)
                    }
                }
                Paragraph {
                    visible: text !== ""
                    text: page.model.footnote
                    color: Theme.inkMuted
                    font.pixelSize: Theme.small
                    padding: 4
                    topPadding: 12
                }
            }
        }
    }

    OnDemand {
        id: menu
        sourceComponent: PlayerMenuSheet {
            model: page.model
        }
    }
}
