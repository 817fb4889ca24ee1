pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

GridBox {
    id: records

    required property LeagueModel league

    columns: width < 320 * Theme.textScale ? 1 : 2
    columnSpacing: 8
    rowSpacing: 8
    Layout.fillHeight: false

    Repeater {
        model: records.league.records
        delegate: Tile {
            id: tile

            required property labelledFigure row

            objectName: "record:" + row.figure + " " + row.detail
            Layout.preferredWidth: 1
            Layout.fillHeight: true

            HBox {
                spacing: 10

                AppLabel {
                    text: tile.row.figure
                    font.pixelSize: text.length > 4 ? Theme.body : Theme.total
                    font.weight: Font.Bold
                }
                VBox {
                    spacing: 0

                    Paragraph {
                        text: tile.row.label
                        font.pixelSize: Theme.small
                        font.weight: Font.Medium
                    }
                    Paragraph {
                        text: tile.row.detail
                        color: Theme.inkMuted
                        font.pixelSize: Theme.caption
                    }
                }
            }
        }
    }
}
