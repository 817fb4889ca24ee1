pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Shows a few figures side by side on the felt, each under its name.
Row {
    id: figuresRow

    required property ListModel figures
    property int figureSize: 30
    property int labelSize: 14
    property int suffixSize: 18
    property int lineSpacing: 0
    // A figure with a suffix, such as "18 of 22", is the widest, and so the first to give up its room.
    property bool showsSuffixed: true
    property bool alignsRight: true

    spacing: 24

    Repeater {
        model: figuresRow.figures
        delegate: Column {
            id: cell

            required property wallFigure row

            visible: row.suffix === "" || figuresRow.showsSuffixed
            spacing: figuresRow.lineSpacing

            AppLabel {
                anchors.right: figuresRow.alignsRight ? parent.right : undefined
                text: cell.row.label
                color: Theme.feltInkMuted
                font.pixelSize: figuresRow.labelSize
            }
            Row {
                anchors.right: figuresRow.alignsRight ? parent.right : undefined
                spacing: Math.round(figuresRow.suffixSize / 4)

                AppLabel {
                    id: number
                    text: cell.row.figure
                    color: cell.row.muted ? Theme.feltInkMuted : Theme.feltInk
                    font.pixelSize: figuresRow.figureSize
                    font.weight: Font.Bold
                }
                AppLabel {
                    anchors.baseline: number.baseline
                    visible: text !== ""
                    text: cell.row.suffix
                    color: Theme.feltInkMuted
                    font.pixelSize: figuresRow.suffixSize
                }
            }
        }
    }
}
