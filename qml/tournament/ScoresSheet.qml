pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// What one table has played in a sitting. A tap on a score corrects it.
Sheet {
    id: sheet

    required property TournamentModel director

    closeText: qsTr("Done")

    Paragraph {
        text: sheet.director.scores.count > 0 ? (qsTr("Tap a score to correct it.") + "\n" + sheet.director.texts.filledLegend).trim() : qsTr("This table has played no round.")
        color: Theme.inkMuted
        font.pixelSize: Theme.small
        leftPadding: 8
    }
    Repeater {
        model: sheet.director.scores
        delegate: HBox {
            id: line

            required property sittingRound row

            spacing: 4

            Figure {
                text: line.row.label
                color: Theme.inkMuted
                font.pixelSize: 14
                Layout.preferredWidth: 24
            }
            GridBox {
                columns: 4
                columnSpacing: 4
                rowSpacing: 4

                Repeater {
                    model: line.row.cells
                    delegate: Tappable {
                        id: cell

                        required property sittingCell modelData

                        objectName: "cell" + line.row.round + ":" + modelData.name
                        implicitHeight: 52 * Theme.figureScale
                        text: modelData.name + ", " + line.row.label + ": " + modelData.score
                        enabled: line.row.played
                        opacity: 1
                        fill: enabled ? Theme.surface : "transparent"
                        edge: Theme.line
                        guarded: true
                        Layout.fillWidth: true
                        onActivated: {
                            sheet.close();
                            sheet.director.entry.correct(line.row.round, modelData.seat);
                        }

                        Column {
                            anchors.centerIn: parent

                            Figure {
                                width: cell.width - 6
                                text: cell.modelData.name
                                color: Theme.inkMuted
                                elide: Text.ElideRight
                                font.pixelSize: 12 * Theme.figureScale
                                Accessible.ignored: true
                            }
                            Figure {
                                width: cell.width - 6
                                text: cell.modelData.score
                                Accessible.ignored: true
                            }
                        }
                    }
                }
            }
        }
    }
}
