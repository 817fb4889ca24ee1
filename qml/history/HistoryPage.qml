pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property HistoryModel model

    pageModel: model
    title: model.showsBin ? qsTr("Bin") : qsTr("History")
    actions: [
        IconButton {
            objectName: "players"
            visible: !page.model.showsBin
            iconName: "people"
            text: qsTr("Players and leaderboards")
            onActivated: page.model.navigator.open(Page.Players)
        },
        IconButton {
            objectName: "files"
            visible: !page.model.showsBin
            iconName: "share"
            text: qsTr("Import and export")
            onActivated: page.model.navigator.open(Page.Files)
        },
        IconButton {
            objectName: "settleUp"
            visible: !page.model.showsBin
            iconName: "chip"
            text: qsTr("Settle up")
            onActivated: page.model.navigator.open(Page.Settle)
        },
        IconButton {
            objectName: "bin"
            visible: !page.model.showsBin
            iconName: "bin"
            text: qsTr("Bin")
            onActivated: page.model.showBin(true)
        }
    ]

    ListHead {
        visible: !page.model.showsBin

        AppField {
            objectName: "search"
            label: qsTr("Search")
            placeholder: qsTr("A name, a title or a note")
            text: page.model.filter.search
            Layout.topMargin: 4
            onEdited: typed => page.model.filter.search = typed
        }
        FilterFold {
            filter: page.model.filter
            byPlayer: true
        }
    }
    EmptyNote {
        visible: page.model.games.count === 0
        iconName: page.model.showsBin ? "bin" : "history"
        text: page.model.showsBin ? qsTr("The bin is empty. A game that you delete waits here, and can be brought back.")
                                  : qsTr("No games here. Search for less, play one, or import your old scores.")
    }
    ListView {
        id: list
        model: page.model.games
        cacheBuffer: 0
        displayMarginBeginning: Theme.touch
        displayMarginEnd: Theme.touch
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        bottomMargin: 12
        Layout.fillWidth: true
        Layout.fillHeight: true
        T.ScrollBar.vertical: ScrollMark {}

        Timer {
            running: list.atYEnd
            interval: 0
            onTriggered: page.model.loadMore()
        }

        delegate: VBox {
            id: item

            required property int index
            required property historyRow row

            width: list.width
            spacing: 0

            SectionLabel {
                visible: item.row.startsDay
                text: item.row.day
                leftPadding: Theme.textMargin
                topPadding: 16
            }
            Rule {
                visible: !item.row.startsDay
                Layout.leftMargin: Theme.textMargin
                Layout.rightMargin: Theme.textMargin
            }
            GameLine {
                objectName: "game" + row.gameId
                row: item.row.game
                outcome: page.model.showsBin ? qsTr("Tap to restore") : row.status
                crowned: row.finished && !page.model.showsBin
                iconName: page.model.showsBin ? "undo" : "right"
                Layout.leftMargin: Theme.controlMargin
                Layout.rightMargin: Theme.controlMargin
                onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(item.index, ListView.Contain)
                onActivated: page.model.showsBin ? page.model.restore(row.gameId) : page.model.navigator.openGame(row.gameId)
            }
        }
    }
}
