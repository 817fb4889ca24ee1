import QtQuick
import Remi
import Remi.ViewModels

// Shows one player at a table on the director's page.
Item {
    id: line

    required property seatRow seat
    required property bool muted
    required property bool showsFigure
    readonly property bool twoLines: height >= Theme.body + Theme.caption + 10
    readonly property bool roomy: width > 196 * Theme.textScale
    readonly property bool large: height > 68 * Theme.figureScale
    // The boxes go by the number of digits. If they followed the measured text, one new figure would lay the names out
    // several times over, which shows when a round of many tables closes.
    readonly property real figureWidth: !showsFigure ? 0 : Math.max(3, seat.figure.length) * 0.6 * figure.font.pixelSize
    readonly property real changeWidth: twoLines && roomy ? seat.change.length * 0.6 * Theme.caption : 0
    readonly property real wordsEnd: width - figureWidth - (changeWidth > 0 ? changeWidth + 14 : 4)

    Rule {
        visible: line.twoLines
        width: line.width
    }
    AppLabel {
        id: name
        y: Math.round((line.height - height - (line.twoLines && remark.visible ? remark.height - 2 : 0)) / 2)
        width: line.twoLines || !remark.visible ? line.wordsEnd : remark.x - 4
        text: line.seat.name
        color: line.muted ? Theme.inkMuted : Theme.ink
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 11
        font.pixelSize: line.large ? Theme.score : Theme.body
    }
    Caption {
        id: remark
        visible: text !== ""
        x: line.twoLines ? 0 : line.wordsEnd - width
        y: line.twoLines ? name.y + name.height - 2 : Math.round((line.height - height) / 2)
        width: line.twoLines ? line.wordsEnd : line.width * 0.36
        // A narrow line has room for the figure alone.
        text: line.twoLines || line.roomy || !line.showsFigure ? line.seat.note : ""
        horizontalAlignment: line.twoLines ? Text.AlignLeft : Text.AlignRight
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
    }
    Caption {
        visible: text !== ""
        x: line.width - line.figureWidth - width - 8
        height: line.height
        text: line.changeWidth > 0 ? line.seat.change : ""
        color: line.seat.gains ? Theme.primary : Theme.inkMuted
        font.weight: line.seat.gains ? Font.DemiBold : Font.Normal
    }
    AppLabel {
        id: figure
        visible: line.showsFigure
        x: line.width - width
        height: line.height
        text: line.seat.figure
        font.pixelSize: line.large ? Theme.total : line.twoLines ? Theme.score : Theme.body
        font.weight: Font.Bold
    }
}
