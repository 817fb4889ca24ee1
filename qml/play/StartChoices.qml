pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// This part of the home page offers new games and recent tables.
PageScroll {
    id: choices

    required property HomeModel home
    required property bool large
    readonly property int columns: width < 280 * Theme.textScale ? 1 : 2

    Heading {
        visible: choices.home.firstStart
        text: qsTr("What are you playing?")
        leftPadding: 4
        wrapMode: Text.Wrap
    }
    HBox {
        visible: !choices.home.firstStart
        Layout.topMargin: -12
        Layout.bottomMargin: -8

        SectionLabel {
            text: qsTr("New game")
        }
        AppButton {
            objectName: "allGames"
            kind: AppButton.Plain
            text: qsTr("More games")
            textSize: Theme.small
            horizontalPadding: 8
            onActivated: choices.home.navigator.open(Page.RuleSets)
        }
    }
    GridBox {
        columns: choices.columns
        columnSpacing: 8
        rowSpacing: 8

        Repeater {
            model: choices.home.mainGames
            delegate: GameTile {
                required property rulesRow row

                objectName: row.rulesId
                text: row.name
                tagline: row.tagline
                cards: row.emblem
                house: row.house
                large: choices.large
                onActivated: choices.home.newGame(row.rulesId)
            }
        }
        // The club night fills a gap among the tiles, and is otherwise a lower button.
        GameTile {
            id: clubTile
            objectName: "tournament"
            visible: !choices.home.firstStart && choices.home.mainGames.count % choices.columns !== 0
            text: qsTr("Club night")
            tagline: qsTr("Several tables at once")
            large: choices.large
            onActivated: choices.home.navigator.open(Page.NewTournament)
        }
    }
    GridBox {
        visible: !clubTile.visible
        columns: choices.columns
        columnSpacing: 8
        rowSpacing: 8

        AppButton {
            objectName: "allGames"
            visible: choices.home.firstStart
            kind: AppButton.Tonal
            iconName: "grid"
            text: qsTr("More games")
            horizontalPadding: 4
            Layout.minimumHeight: choices.large ? 72 : 0
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            onActivated: choices.home.navigator.open(Page.RuleSets)
        }
        AppButton {
            objectName: "tournament"
            kind: AppButton.Tonal
            iconName: "people"
            text: qsTr("Club night")
            guarded: true
            horizontalPadding: 4
            Layout.minimumHeight: choices.large ? 72 : 0
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            onActivated: choices.home.navigator.open(Page.NewTournament)
        }
    }
    AppButton {
        objectName: "bringIn"
        visible: choices.home.firstStart
        kind: AppButton.Plain
        text: qsTr("Have old scores? Bring them in")
        textSize: Theme.small
        Layout.fillWidth: true
        onActivated: choices.home.navigator.open(Page.Receive)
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
            delegate: RecentTable {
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
