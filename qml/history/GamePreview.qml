pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The game beside the history's list, with the sheet and the chart of its own page.
VBox {
    id: view

    required property GamePreviewModel preview

    spacing: 8

    GridBox {
        columns: view.width < 480 * Theme.figureScale ? 1 : 2
        rowSpacing: 12
        Layout.fillHeight: false
        Layout.minimumHeight: 88

        WinnerBanner {
            headline: view.preview.headline
            detail: view.preview.detail
            won: view.preview.finished
        }
        AppButton {
            objectName: "openGame"
            kind: AppButton.Bright
            text: view.preview.finished ? qsTr("Open the game") : qsTr("Continue")
            horizontalPadding: 20
            guarded: true
            Layout.fillWidth: view.width < 480 * Theme.figureScale
            onActivated: view.preview.open()
        }
    }
    Slot {
        Layout.fillWidth: true
        Layout.fillHeight: true
        sourceComponent: view.preview.game ? rounds : places
    }

    Component {
        id: places

        Paper {
            PageScroll {
                anchors.fill: parent
                anchors.margins: 4

                Ranking {
                    players: view.preview.places
                }
            }
        }
    }
    Component {
        id: rounds

        GridBox {
            id: grid

            readonly property bool across: width >= 700 * Theme.figureScale

            columns: across ? 2 : 1
            rowSpacing: 16
            columnSpacing: 16

            Paper {
                Layout.fillWidth: true
                Layout.fillHeight: true

                ScoreSheet {
                    anchors.fill: parent
                    anchors.margins: roomy ? 12 : 4
                    game: view.preview.game
                    preview: view.preview
                    roomy: parent.width >= 440 * Theme.figureScale
                }
            }
            Paper {
                visible: grid.across || grid.height > 720
                Layout.fillWidth: !grid.across
                Layout.fillHeight: grid.across
                Layout.preferredWidth: grid.across ? Math.round(grid.width * 0.38) : -1
                Layout.preferredHeight: 300

                VBox {
                    anchors.fill: parent
                    anchors.margins: 12

                    SectionHead {
                        title: view.preview.game.chart.title
                        remark: qsTranslate("WideTable", "The top line leads")
                    }
                    TotalsChart {
                        chart: view.preview.game.chart
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                    }
                }
            }
        }
    }
}
