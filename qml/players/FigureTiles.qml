pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A few figures on the felt, each over its label.
GridBox {
    id: tiles

    required property list<labelledFigure> figures
    property bool overFelt: true

    columns: Math.max(1, Math.min(figures.length, width >= 640 * Theme.textScale ? 6 : width >= 260 * Theme.textScale ? 3 : 2))
    columnSpacing: 4
    rowSpacing: 4
    Layout.fillHeight: false

    Repeater {
        model: tiles.figures
        delegate: Rectangle {
            id: tile

            required property labelledFigure modelData

            implicitHeight: value.height + label.height + 12
            radius: Theme.buttonRadius
            color: tiles.overFelt ? Theme.feltRaised : Theme.tonal
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Accessible.role: Accessible.StaticText
            Accessible.name: label.text + ": " + value.text

            Figure {
                id: value
                objectName: "figure:" + tile.modelData.label
                x: 10
                y: 6
                width: tile.width - 16
                height: 26 * Theme.figureScale
                text: tile.modelData.figure
                color: tiles.overFelt ? Theme.feltInk : Theme.ink
                horizontalAlignment: Text.AlignLeft
                font.weight: Font.Bold
                Accessible.ignored: true
            }
            Figure {
                id: label
                x: 10
                y: value.y + value.height
                width: tile.width - 16
                height: 16 * Theme.textScale
                text: tile.modelData.label + (tile.modelData.detail === "" ? "" : " · " + tile.modelData.detail)
                color: tiles.overFelt ? Theme.feltInkMuted : Theme.inkMuted
                horizontalAlignment: Text.AlignLeft
                font.pixelSize: Theme.caption
                font.weight: Font.Normal
                Accessible.ignored: true
            }
        }
    }
}
