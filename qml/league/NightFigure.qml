import QtQuick
import Remi
import Remi.ViewModels

// The points from one game. A win has a crown, and a result that does not count is struck through.
Figure {
    id: cell

    required property resultMark mark

    text: mark.figure === "" ? "–" : mark.figure
    color: mark.dropped || mark.figure === "" ? Theme.inkMuted : Theme.ink
    font.pixelSize: 16 * Theme.figureScale
    font.weight: mark.dropped ? Font.Normal : Font.Medium
    font.strikeout: mark.dropped
    Accessible.ignored: true

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        y: cell.height / 2 - cell.font.pixelSize / 2 - size
        name: cell.mark.won ? "crown" : ""
        color: Theme.goldInk
        size: 12
    }
}
