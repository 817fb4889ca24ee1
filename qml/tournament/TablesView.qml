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
    // Before a sitting starts, a table has only its seats to show.
    readonly property bool brief: director.inBreak

    spacing: 4

    HBox {
        spacing: 0
        Layout.fillHeight: false

        VBox {
            spacing: 0
            Layout.leftMargin: 8

            Heading {
                objectName: "shownRound"
                text: view.brief ? qsTr("Tables for sitting %1").arg(view.director.latestStage) : view.director.texts.stageTitle
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 12
            }
            Caption {
                objectName: "roundSummary"
                visible: !view.brief
                text: view.director.texts.stageSummary
                font.pixelSize: Theme.small
                Layout.fillWidth: true
            }
        }
        Column {
            visible: view.width > 520 * Theme.textScale && view.director.stagesExpected > 1 && !view.brief
            spacing: 6
            Layout.rightMargin: 12

            Caption {
                objectName: "stagesExpected"
                anchors.right: parent.right
                visible: !view.director.hasSittings
                text: qsTr("About %n round(s) in all", "", view.director.stagesExpected)
            }
            RoundPips {
                anchors.right: parent.right
                count: view.director.stagesExpected
                done: view.director.shownStage - 1
                most: 20
                ink: Theme.primary
                mutedInk: Theme.outline
            }
        }
        IconButton {
            objectName: "earlierRound"
            enabled: view.director.shownStage > 1
            iconName: "left"
            text: view.director.hasSittings ? qsTr("The sitting before") : qsTr("The round before")
            ink: Theme.ink
            onActivated: view.director.shownStage -= 1
        }
        IconButton {
            objectName: "laterRound"
            visible: !view.brief
            enabled: view.director.shownStage < view.director.latestStage
            iconName: "right"
            text: view.director.hasSittings ? qsTr("The sitting after") : qsTr("The round after")
            ink: Theme.ink
            onActivated: view.director.shownStage += 1
        }
    }
    GridView {
        id: grid

        // The view's own count would lay the view out when it is read, in the middle of the bindings below.
        readonly property int tables: view.director.tables.count
        // The tables are fitted to this, which the news does not change.
        readonly property real room: view.height - y
        readonly property int fitting: Math.floor(width / (view.brief ? (width < 500 ? 108 : 170) : width < 500 && !view.director.hasContracts ? 164 : 240) / Theme.textScale)
        readonly property int columns: Math.max(1, Math.min(fitting, view.brief ? tables : room > 1.6 * width && tables <= 4 ? 1 : tables === fitting ? tables : Math.ceil(Math.sqrt(tables))))
        readonly property real headHeight: Theme.title + 42 + (view.director.hasSittings && !view.brief ? Theme.touch + (view.director.hasContracts ? Theme.small + 6 : 0) : 0)
        readonly property real roomForSeats: room / Math.max(1, Math.ceil(tables / columns)) - headHeight
        readonly property int seats: Math.max(2, view.director.mostSeats)
        readonly property real fullLine: Theme.body + Theme.caption + 10
        // A sitting's table has less to say of each seat, so two can share a line where the tables would not fit.
        readonly property int seatColumns: view.director.hasSittings && !view.brief && cellWidth >= 300 * Theme.textScale && roomForSeats < seats * fullLine ? 2 : 1
        readonly property int lines: Math.ceil(seats / seatColumns)
        readonly property real footHeight: view.brief ? 0 : roomForSeats >= lines * fullLine + Theme.touch ? Theme.touch : Theme.small + 12
        // The seats' lines grow until the tables fill the room.
        readonly property real lineHeight: Math.floor(Math.max(seatColumns > 1 || tables > 6 && cellWidth > 230 ? fullLine : Theme.body + 8, Math.min((cellWidth > 340 && seatColumns === 1 ? 96 : 56) * Theme.figureScale, (roomForSeats - footHeight) / lines)))

        cellWidth: Math.floor(width / columns)
        cellHeight: headHeight + lines * lineHeight + footHeight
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
            chosen: row.number === view.director.chosenTable && view.director.shownStage === view.director.latestStage
            director: view.director
            brief: view.brief
            lineHeight: grid.lineHeight
            seatColumns: grid.seatColumns
            footHeight: grid.footHeight
            onFocused: grid.positionViewAtIndex(index, GridView.Contain)
        }
    }
    // It stands under the tables, so that they do not move when it comes and goes.
    NewsNote {
        id: news
        text: view.director.shownStage === view.director.latestStage ? view.director.texts.news : ""
        Layout.maximumHeight: view.height * 0.3
        Layout.margins: 4
    }
}
