import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The ⋮ menu of a club night.
GameMenu {
    id: sheet

    required property TournamentModel director
    readonly property DirectingModel directing: director.directing
    property bool entriesOpen: true

    scoring: director
    onAboutToShow: entriesOpen = directing.entriesAreOpen()

    MenuRow {
        objectName: "join"
        visible: !sheet.director.finished && sheet.entriesOpen
        menu: sheet
        iconName: "plus"
        text: qsTr("Late entry")
        onChosen: joiner.open()

        Prompt {
            id: joiner
            title: qsTr("Late entry")
            label: qsTr("Name")
            confirm: qsTr("Add")
            onAboutToShow: {
                now.on = now.offered = sheet.directing.mayEnterNow();
                now.hasSeat = sheet.directing.hasAFreeSeat();
            }
            onEntered: typed => {
                if (sheet.directing.enter(typed, now.on))
                    close();
            }

            AppSwitch {
                id: now

                property bool offered: false
                property bool hasSeat: false

                objectName: "seatNow"
                visible: offered
                text: hasSeat ? qsTr("Take a free seat now") : qsTr("Play now, at a new table for latecomers")
                Layout.fillWidth: true
                onActivated: on = !on
            }
        }
    }
    MenuRow {
        objectName: "toggleEntries"
        visible: !sheet.director.finished
        menu: sheet
        iconName: "people"
        text: sheet.entriesOpen ? qsTr("Close the entries") : qsTr("Open the entries again")
        onChosen: sheet.directing.setEntriesOpen(!sheet.entriesOpen)
    }
    MenuRow {
        objectName: "cashBox"
        menu: sheet
        iconName: "money"
        text: qsTranslate("CashBoxPage", "Cash box")
        onChosen: sheet.director.openCashBox()
    }
    MenuRow {
        objectName: "nightSettings"
        menu: sheet
        iconName: "settings"
        text: qsTr("The night's settings")
        onChosen: settings.open()

        FormSheet {
            id: settings
            title: qsTr("The night's settings")
            onAboutToShow: sheet.directing.fillForm()
            onSubmitted: if (sheet.directing.applyForm()) close()

            NightFields {
                form: sheet.directing.form
                begun: true
            }
            MoneyFields {
                form: sheet.directing.form
                Layout.topMargin: 8
            }
        }
    }
    MenuRow {
        objectName: "wall"
        menu: sheet
        iconName: "wall"
        text: qsTr("Open the wall display")
        onChosen: sheet.director.showWall()
    }
}
