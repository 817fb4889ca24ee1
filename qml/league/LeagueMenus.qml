pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// The league page's sheets, each made when it is first opened.
Item {
    id: menus

    required property LeagueModel league

    function chooseLeague(): void { leagues.open(); }
    function chooseGames(): void { games.open(); }
    function share(): void { formats.open(); }
    function choosePlayer(): void { players.open(); }

    visible: false

    OnDemand {
        id: games
        sourceComponent: LeagueFilterSheet {
            league: menus.league
        }
    }
    OnDemand {
        id: leagues
        sourceComponent: Sheet {
            id: leagueSheet
            title: qsTr("Leagues")

            MenuRow {
                objectName: "league:"
                menu: leagueSheet
                iconName: "trophy"
                text: qsTr("All games, all time")
                onChosen: menus.league.show("")
            }
            Repeater {
                model: menus.league.leagueNames
                delegate: MenuRow {
                    required property string modelData

                    objectName: "league:" + modelData
                    menu: leagueSheet
                    iconName: modelData === menus.league.name ? "check" : "trophy"
                    text: modelData
                    onChosen: menus.league.show(modelData)
                }
            }
            MenuRow {
                objectName: "newLeague"
                menu: leagueSheet
                iconName: "plus"
                text: qsTr("A new league")
                onChosen: games.open()
            }
            MenuRow {
                objectName: "renameLeague"
                visible: menus.league.name !== ""
                menu: leagueSheet
                iconName: "pencil"
                text: qsTr("Rename %1").arg(menus.league.name)
                onChosen: renaming.open()

                Prompt {
                    id: renaming
                    label: qsTranslate("LeagueFilterSheet", "Its name")
                    initial: menus.league.name
                    onEntered: typed => {
                        if (menus.league.rename(typed))
                            close();
                    }
                }
            }
            MenuRow {
                objectName: "removeLeague"
                visible: menus.league.name !== ""
                menu: leagueSheet
                iconName: "bin"
                text: qsTr("Remove %1").arg(menus.league.name)
                onChosen: menus.league.remove()
            }
        }
    }
    OnDemand {
        id: formats
        sourceComponent: Sheet {
            id: formatSheet
            title: qsTr("Share the table")

            Repeater {
                model: [qsTranslate("FilesPage", "A picture, for the group chat"), qsTranslate("FilesPage", "A few lines of text"), qsTranslate("FilesPage", "PDF, to print"), qsTranslate("FilesPage", "A spreadsheet (xlsx)"), qsTranslate("FilesPage", "A spreadsheet (CSV)")]
                delegate: MenuRow {
                    required property int index
                    required property string modelData
                    readonly property string extension: ["png", "txt", "pdf", "xlsx", "csv"][index]

                    objectName: "export:" + extension
                    menu: formatSheet
                    iconName: ["picture", "lines", "print", "sheet", "sheet"][index]
                    text: modelData
                    onChosen: menus.league.share(extension)
                }
            }
        }
    }
    OnDemand {
        id: players
        sourceComponent: Sheet {
            id: playerSheet
            title: qsTr("All players")
            onAboutToShow: menus.league.filter.loadChoices()

            Paragraph {
                visible: menus.league.filter.playerNames.length === 0
                text: qsTr("Nobody yet. Play a game, or import your old scores.")
                color: Theme.inkMuted
                padding: 8
            }
            NameChoice {
                names: menus.league.filter.playerNames
                onChosen: name => {
                    playerSheet.close();
                    menus.league.openPlayer(name);
                }
            }
        }
    }
}
