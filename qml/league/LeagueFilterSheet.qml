import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Chooses the league's games and how they count, and keeps that under a name.
Sheet {
    id: sheet

    required property LeagueModel league
    readonly property FilterModel filter: league.filter

    title: qsTr("Which games count?")
    onAboutToShow: {
        filter.loadChoices();
        period.reset();
    }

    footer: [
        AppButton {
            objectName: "keepLeague"
            kind: AppButton.Plain
            text: qsTr("Keep as a league")
            Layout.fillWidth: true
            onActivated: {
                if (period.useDates()) {
                    sheet.close();
                    naming.open();
                }
            }

            Prompt {
                id: naming
                title: qsTr("Keep as a league")
                label: qsTr("Its name")
                initial: sheet.league.name || sheet.league.changedLeague
                onEntered: typed => {
                    if (sheet.league.keep(typed))
                        close();
                }
            }
        },
        AppButton {
            objectName: "showLeague"
            text: qsTr("Done")
            guarded: true
            Layout.fillWidth: true
            onActivated: if (period.useDates()) sheet.close()
        }
    ]

    PeriodChoice {
        id: period
        filter: sheet.filter
    }
    Fold {
        objectName: "kind"
        label: qsTr("Game")
        value: sheet.filter.kindName === "" ? qsTranslate("FilterChips", "All games") : sheet.filter.kindName

        Choice {
            namePrefix: "kind"
            options: sheet.filter.kindNames
            current: sheet.filter.kind
            onChosen: index => sheet.filter.kind = index
        }
    }
    HBox {
        spacing: 0

        Paragraph {
            text: sheet.league.best === 0 ? qsTr("All of a player's results count") : qsTr("Each player's best %n count(s)", "", sheet.league.best)
            font.pixelSize: Theme.small
            leftPadding: 4
        }
        IconButton {
            objectName: "bestFewer"
            enabled: sheet.league.best > 0
            iconName: "minus"
            text: qsTr("Count fewer")
            ink: Theme.primary
            onActivated: sheet.league.best -= 1
        }
        IconButton {
            objectName: "bestMore"
            iconName: "plus"
            text: qsTr("Count more")
            ink: Theme.primary
            onActivated: sheet.league.best += 1
        }
    }
    SearchField {
        objectName: "leagueSearch"
        hint: qsTr("Only games with these words")
        text: sheet.filter.search
        onTextEdited: sheet.filter.search = text
    }
}
