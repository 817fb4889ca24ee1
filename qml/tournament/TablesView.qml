pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// Shows every table of one round at a glance.
VBox {
    id: view

    required property TournamentModel director

    spacing: 4

    HBox {
        spacing: 0
        Layout.fillHeight: false

        VBox {
            spacing: 0
            Layout.leftMargin: 8

            Heading {
                objectName: "shownRound"
                text: qsTr("Round %1").arg(view.director.shownRound)
            }
            Caption {
                objectName: "roundSummary"
                text: view.director.roundSummary
                font.pixelSize: Theme.small
                Layout.fillWidth: true
            }
        }
        IconButton {
            objectName: "earlierRound"
            enabled: view.director.shownRound > 1
            iconName: "left"
            text: qsTr("The round before")
            ink: Theme.ink
            onActivated: view.director.shownRound -= 1
        }
        IconButton {
            objectName: "laterRound"
            enabled: view.director.shownRound < view.director.lastRound
            iconName: "right"
            text: qsTr("The round after")
            ink: Theme.ink
            onActivated: view.director.shownRound += 1
        }
    }
    NewsNote {
        text: view.director.shownRound === view.director.lastRound ? view.director.news : ""
        Layout.maximumHeight: view.height * 0.3
        Layout.margins: 4
    }
    GridView {
        id: grid

        readonly property int fitting: Math.floor(width / (width < 500 ? 164 : 240) / Theme.textScale)

        cellWidth: Math.floor(width / Math.max(1, Math.min(fitting, Math.ceil(Math.sqrt(count)))))
        cellHeight: Theme.title + 4 * Theme.body + 72
        model: view.director.tables
        clip: true
        cacheBuffer: 0
        displayMarginBeginning: Theme.touch
        displayMarginEnd: Theme.touch
        boundsBehavior: Flickable.StopAtBounds
        Layout.fillWidth: true
        Layout.fillHeight: true
        T.ScrollBar.vertical: ScrollMark {}

        delegate: TableTile {
            required property int index

            width: grid.cellWidth - 8
            height: grid.cellHeight - 8
            transform: Translate { x: 4; y: 4 }
            chosen: row.number === view.director.chosenTable && view.director.shownRound === view.director.lastRound
            onActivated: view.director.openTable(row.number)
            onActiveFocusChanged: if (activeFocus) grid.positionViewAtIndex(index, GridView.Contain)
        }
    }
}
