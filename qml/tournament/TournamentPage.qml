pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

ScoringKeys {
    id: page

    required property TournamentModel model
    readonly property bool tablet: !wide && width >= 640 * Theme.figureScale && height >= 800
    readonly property bool entering: entry.open && !wide && !tablet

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
            offersWall: true
            title: page.entering ? page.model.tableName : page.model.texts.title
            description: page.wide || page.tablet ? page.model.texts.subtitle : page.model.texts.briefSubtitle
            onWallRequested: page.model.showWall()
            onSendRequested: sending.open()
            onThisGameRequested: thisGame.open()
        }
        DirectorDesk {
            visible: !page.entering
            director: page.model
            wide: page.wide
            tablet: page.tablet
            Layout.margins: page.wide ? 24 : page.tablet ? 16 : 0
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
        id: thisGame
        sourceComponent: ThisGameSheet {
            id: sheet
            scoring: page.model
            nightRows: NightRows {
                director: page.model
                onEntered: sheet.close()
            }
        }
    }
    OnDemand {
        id: sending
        sourceComponent: SendSheet {
            send: page.model.send
        }
    }
    OnDemand {
        id: scores
        sourceComponent: ScoresSheet {
            director: page.model
        }
    }
    OnDemand {
        id: reseating

        property string moves

        sourceComponent: Sheet {
            id: question

            function answer(keepSeats: bool): void {
                close();
                page.entry.saveCorrection(keepSeats);
            }

            title: qsTr("This correction changes the seats")
            footer: [
                AppButton {
                    objectName: "keepSeats"
                    kind: AppButton.Tonal
                    text: qsTr("Keep the seats")
                    horizontalPadding: 4
                    guarded: true
                    Layout.fillWidth: true
                    onActivated: question.answer(true)
                },
                AppButton {
                    objectName: "reseat"
                    text: qsTr("Move them")
                    horizontalPadding: 4
                    guarded: true
                    Layout.fillWidth: true
                    onActivated: question.answer(false)
                }
            ]

            Paragraph {
                objectName: "moves"
                text: reseating.moves
                padding: 8
            }
        }
    }
    Connections {
        target: page.model

        function onScoresShown(title: string): void {
            scores.open();
            scores.sheet.title = title;
        }
    }
    Connections {
        target: page.entry

        function onMovesAsked(moves: string): void {
            reseating.moves = moves;
            reseating.open();
        }
    }
}
