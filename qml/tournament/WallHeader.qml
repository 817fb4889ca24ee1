pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

HBox {
    id: header

    required property WallModel wall

    spacing: 40

    VBox {
        spacing: -2

        AppLabel {
            text: header.wall.title
            color: Theme.feltInkMuted
            font.pixelSize: 20
            Layout.fillWidth: true
        }
        Heading {
            objectName: "wallHeadline"
            text: header.wall.headline
            color: header.wall.podium.count > 0 ? Theme.gold : Theme.feltInk
            font.pixelSize: Theme.wall
            font.weight: Font.Bold
        }
    }
    Repeater {
        model: header.wall.figures
        delegate: Column {
            id: cell

            required property wallFigure row

            spacing: -2

            AppLabel {
                anchors.right: parent.right
                text: cell.row.label
                color: Theme.feltInkMuted
                font.pixelSize: 20
            }
            Row {
                anchors.right: parent.right
                spacing: 6

                AppLabel {
                    id: number
                    text: cell.row.figure
                    color: cell.row.muted ? Theme.feltInkMuted : Theme.feltInk
                    font.pixelSize: Theme.wall
                    font.weight: Font.Bold
                }
                AppLabel {
                    anchors.baseline: number.baseline
                    text: cell.row.suffix
                    color: Theme.feltInkMuted
                    font.pixelSize: 24
                }
            }
        }
    }
}
