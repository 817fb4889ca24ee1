pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

ScoringKeys {
    id: page

    required property TournamentModel model
    readonly property bool entering: entry.open && !wide

    scoring: model
    startsEntries: model.chosenTable > 0
    onStartsEntriesChanged: forceActiveFocus()

    VBox {
        anchors.fill: parent
        spacing: 0

        GameTopBar {
            scoring: page.model
            roomy: page.wide
            closes: page.entering
            title: page.entering ? page.model.tableText : page.model.title
            subtitle: page.model.subtitle
            onMenuRequested: menu.open()
        }
        DirectorDesk {
            visible: !page.entering
            director: page.model
            wide: page.wide
            Layout.margins: page.wide ? 24 : 0
            Layout.topMargin: 0
        }
        Slot {
            active: page.entering
            visible: active
            Layout.fillWidth: true
            Layout.fillHeight: true
            sourceComponent: CompactEntry {
                scoring: page.model
                sideways: page.sideways
            }
        }
    }
    OnDemand {
        id: menu
        sourceComponent: GameMenu {
            id: sheet
            scoring: page.model
            joinText: qsTr("Late entry")

            MenuRow {
                objectName: "wall"
                menu: sheet
                iconName: "wall"
                text: qsTr("Open the wall display")
                onChosen: page.model.showWall()
            }
        }
    }
}
