pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The history's three filters. Each shows what is chosen, and opens a sheet.
HBox {
    id: chips

    required property FilterModel filter

    spacing: Theme.keyGap
    Layout.fillHeight: false

    DropButton {
        objectName: "byKind"
        marked: chips.filter.kindName !== ""
        text: marked ? chips.filter.kindName : qsTr("All games")
        Layout.fillWidth: true
        onActivated: kinds.open()
    }
    DropButton {
        objectName: "byPlayer"
        marked: chips.filter.player !== ""
        text: marked ? chips.filter.player : qsTr("Anyone")
        Layout.fillWidth: true
        Layout.minimumWidth: 64
        onActivated: players.open()
    }
    DropButton {
        objectName: "byPeriod"
        marked: chips.filter.periodName !== ""
        text: marked ? chips.filter.periodName : qsTr("Any time")
        Layout.fillWidth: true
        onActivated: periods.open()
    }

    OnDemand {
        id: kinds
        sourceComponent: Sheet {
            id: kindSheet
            title: qsTr("Which games?")
            onAboutToShow: chips.filter.loadChoices()

            Choice {
                namePrefix: "kind"
                options: chips.filter.kindNames
                current: chips.filter.kind
                onChosen: index => {
                    kindSheet.close();
                    chips.filter.kind = index;
                }
            }
        }
    }
    OnDemand {
        id: players
        sourceComponent: Sheet {
            id: playerSheet

            function pick(name: string): void {
                close();
                chips.filter.player = name;
            }

            title: qsTr("Whose games?")
            onAboutToShow: chips.filter.loadChoices()

            AppButton {
                objectName: "anyone"
                kind: chips.filter.player === "" ? AppButton.Primary : AppButton.Surface
                text: qsTr("Anyone")
                textSize: Theme.small
                Layout.fillWidth: true
                Layout.bottomMargin: 4
                onActivated: playerSheet.pick("")
            }
            NameChoice {
                names: chips.filter.playerNames
                current: chips.filter.player
                onChosen: name => playerSheet.pick(name)
            }
        }
    }
    OnDemand {
        id: periods
        sourceComponent: Sheet {
            id: periodSheet
            title: qsTr("When?")
            forTyping: period.ownDates
            onAboutToShow: period.reset()

            PeriodChoice {
                id: period
                filter: chips.filter
                onChosen: periodSheet.close()
            }
            AppButton {
                objectName: "useDates"
                visible: period.ownDates
                text: qsTr("Show these games")
                Layout.fillWidth: true
                Layout.topMargin: 4
                onActivated: if (period.useDates()) periodSheet.close()
            }
        }
    }
}
