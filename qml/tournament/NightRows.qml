pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The rows that only a club night has in the sheet behind its title.
VBox {
    id: rows

    required property TournamentModel director
    readonly property DirectingModel directing: director.directing
    property bool entriesOpen: directing.entriesAreOpen()

    // Someone has entered, and the director will want to see where they sit.
    signal entered

    spacing: 0

    Connections {
        target: rows.director

        function onGameChanged(): void {
            rows.entriesOpen = rows.directing.entriesAreOpen();
        }
    }
    AppButton {
        objectName: "join"
        visible: !rows.director.finished && rows.entriesOpen
        kind: AppButton.Tonal
        iconName: "plus"
        text: qsTr("Late entry")
        Layout.fillWidth: true
        onActivated: joiner.open()

        OnDemand {
            id: joiner
            sourceComponent: LateEntrySheet {
                directing: rows.directing
                onEntered: rows.entered()
            }
        }
    }
    AppSwitch {
        objectName: "toggleEntries"
        visible: !rows.director.finished
        iconName: "people"
        text: qsTr("Open for entries")
        textSize: Theme.small
        ink: Theme.inkMuted
        on: rows.entriesOpen
        Layout.fillWidth: true
        onActivated: rows.directing.setEntriesOpen(!on)
    }
    SettingRow {
        objectName: "nightSettings"
        iconName: "settings"
        label: qsTr("The night")
        value: ""
        placeholder: qsTr("Clock, buy-in and prizes")
        onActivated: settings.open()

        OnDemand {
            id: settings
            sourceComponent: FormSheet {
                title: qsTr("The night's settings")
                onAboutToShow: rows.directing.fillForm()
                onSubmitted: if (rows.directing.applyForm()) close()

                NightFields {
                    form: rows.directing.form
                    begun: true
                }
                MoneyFields {
                    form: rows.directing.form
                    currency: rows.director.session.currency
                    Layout.topMargin: 8
                }
            }
        }
    }
}
