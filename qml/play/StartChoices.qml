pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// This part of the home page offers new games and recent tables, and leads to the other pages.
VBox {
    id: choices

    required property HomeModel home

    spacing: 0

    PageScroll {
        HBox {
            Layout.topMargin: -12
            Layout.bottomMargin: -8

            SectionLabel {
                text: qsTr("New game")
            }
            AppButton {
                objectName: "allGames"
                kind: AppButton.Plain
                text: qsTr("All games")
                textSize: Theme.small
                horizontalPadding: 8
                onActivated: choices.home.navigator.open(Page.RuleSets)
            }
        }
        GridBox {
            columns: choices.width < 280 * Theme.textScale ? 1 : 2
            columnSpacing: 8
            rowSpacing: 8

            Repeater {
                model: choices.home.mainGames
                delegate: GameTile {
                    objectName: row.rulesId
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                    onActivated: choices.home.newGame(row.rulesId)
                }
            }
        }
        SectionLabel {
            visible: choices.home.recent.count > 0
            text: qsTr("Play again")
            Layout.topMargin: 8
        }
        VBox {
            spacing: 0

            Repeater {
                model: choices.home.recent
                delegate: GameLine {
                    id: line

                    required property int index

                    objectName: "again" + index
                    onActivated: choices.home.playAgain(index)

                    Rule {
                        visible: line.index > 0
                        width: parent.width
                    }
                }
            }
        }
    }
    HBox {
        spacing: 8
        Layout.fillHeight: false
        Layout.margins: Theme.controlMargin
        Layout.topMargin: 4

        AppButton {
            objectName: "tournament"
            kind: AppButton.Tonal
            iconName: "trophy"
            text: qsTr("Tournament")
            guarded: true
            horizontalPadding: 4
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            onActivated: choices.home.navigator.open(Page.NewTournament)
        }
        AppButton {
            objectName: "history"
            kind: AppButton.Tonal
            iconName: "history"
            text: qsTr("History")
            guarded: true
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            onActivated: choices.home.navigator.open(Page.History)
        }
    }
}
