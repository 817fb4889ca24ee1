pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PlaceFrame {
    id: page

    required property LeagueModel model
    readonly property bool hasTable: model.players.count > 0
    readonly property bool hasSide: wide && hasTable && width >= 1000 * Theme.figureScale
    // The choice of games stands in the top bar where that has room for it.
    readonly property bool scopeInBar: width >= 600 * Theme.textScale

    component ScopeButton: DropButton {
        objectName: "scope"
        fill: Theme.feltRaised
        ink: Theme.feltInk
    }

    component PointsRule: Paragraph {
        id: rule

        required property string points

        leftPadding: 36 * Theme.figureScale
        font.pixelSize: Theme.small
        Layout.minimumHeight: 28 * Theme.figureScale

        AppLabel {
            anchors.verticalCenter: parent.verticalCenter
            text: rule.points
            color: Theme.primary
            font.pixelSize: Theme.score
            font.weight: Font.Bold
        }
    }

    pageModel: model
    title: model.name === "" ? qsTr("League") : model.name
    subtitle: scopeInBar ? model.texts.games : ""
    titleOpens: qsTr("Choose a league")
    onTitleTapped: menus.chooseLeague()

    actions: [
        ScopeButton {
            visible: page.scopeInBar
            text: page.model.texts.scope
            Layout.maximumWidth: page.width / 3
            Layout.rightMargin: 8
            onActivated: menus.chooseGames()
        },
        BarButton {
            objectName: "shareLeague"
            visible: page.hasTable
            iconName: "share"
            label: qsTr("Share")
            labelled: page.hasSide
            onActivated: menus.share()
        },
        BarButton {
            objectName: "players"
            iconName: "people"
            label: qsTranslate("LeagueMenus", "All players")
            labelled: page.hasSide
            onActivated: menus.choosePlayer()
        }
    ]

    VBox {
        width: parent.width - (page.hasSide ? side.width + 16 : 0)
        height: parent.height
        spacing: 0

        GridBox {
            visible: !page.scopeInBar
            columns: scope.implicitWidth > page.width * 0.56 ? 1 : 2
            columnSpacing: 12
            rowSpacing: 4
            Layout.fillHeight: false
            Layout.margins: Theme.controlMargin
            Layout.topMargin: 0

            ScopeButton {
                id: scope
                text: page.model.texts.scope
                Layout.fillWidth: true
                Layout.maximumWidth: Math.min(implicitWidth, page.width - 2 * Theme.controlMargin)
                onActivated: menus.chooseGames()
            }
            Paragraph {
                objectName: "gamesCounted"
                text: page.model.texts.games
                color: Theme.feltInkMuted
                font.pixelSize: 13 * Theme.figureScale
                Layout.preferredWidth: 1
            }
        }
        Paper {
            bleeds: !page.wide
            Layout.fillWidth: true
            Layout.fillHeight: true

            VBox {
                anchors.fill: parent
                anchors.margins: page.wide ? 8 : 0
                anchors.topMargin: 4
                spacing: 0

                JobBar {
                    job: page.model.job
                }
                Tile {
                    visible: page.model.changedLeague !== ""
                    padding: 4
                    Layout.margins: Theme.controlMargin
                    Layout.topMargin: 8
                    Layout.bottomMargin: 4

                    HBox {
                        spacing: 4

                        Paragraph {
                            text: qsTr("This differs from %1.").arg(page.model.changedLeague)
                            font.pixelSize: Theme.small
                            leftPadding: 8
                        }
                        AppButton {
                            objectName: "keepChange"
                            kind: AppButton.Plain
                            text: qsTr("Keep the change")
                            textSize: 14 * Theme.figureScale
                            guarded: true
                            onActivated: page.model.keep(page.model.changedLeague)
                        }
                    }
                }
                PageScroll {
                    visible: !page.hasTable

                    EmptyNote {
                        objectName: "noLeague"
                        visible: !page.model.job.running
                        iconName: "trophy"
                        text: page.model.filter.narrows ? qsTr("No finished game matches. Choose other games above.")
                                                        : qsTr("The league begins with the first finished game. Play one, or import your old scores.")
                    }
                }
                LeagueTable {
                    id: table
                    visible: page.hasTable
                    league: page.model
                    roomy: page.wide
                    Layout.fillWidth: true
                    Layout.fillHeight: true

                    below: [
                        Paragraph {
                            text: page.model.texts.points + (page.model.best > 0 && table.nightCount > 0 ? "\n" + qsTr("A result that is struck through does not count.") : "")
                            color: Theme.inkMuted
                            font.pixelSize: Theme.caption
                            padding: Theme.textMargin
                            topPadding: 10
                            bottomPadding: 4
                        },
                        SectionLabel {
                            visible: !page.hasSide && page.model.records.count > 0
                            text: qsTr("Records")
                            leftPadding: Theme.textMargin
                        },
                        Records {
                            visible: !page.hasSide
                            league: page.model
                            Layout.margins: Theme.controlMargin
                            Layout.topMargin: 0
                        }
                    ]
                }
            }
        }
    }
    Slot {
        id: side
        anchors.right: parent.right
        width: 340 * Theme.figureScale
        height: parent.height
        active: page.hasSide
        sourceComponent: ScrollArea {
            spacing: 8

            WinnerBanner {
                headline: page.model.texts.leaders
                detail: page.model.texts.margin
                Layout.minimumHeight: 88
            }
            Records {
                league: page.model
                columns: 1
            }
            Tile {
                padding: 16

                Heading {
                    text: qsTr("Points for a game")
                    font.pixelSize: Theme.body
                }
                PointsRule {
                    points: "+2"
                    text: qsTr("for each player you finish ahead of")
                }
                PointsRule {
                    points: "+1"
                    text: qsTr("for each you finish level with")
                }
            }
        }
    }
    LeagueMenus {
        id: menus
        league: page.model
    }
}
