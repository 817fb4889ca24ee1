import QtQuick
import Remi
import Remi.ViewModels

// A game's title and day, over its totals.
Item {
    id: summary

    required property gameCardRow game
    property string tag: game.tag
    readonly property int titleHeight: Math.ceil(1.2 * Theme.body)
    // The tag stands beside the title if both fit.
    readonly property bool tagBeside: title.implicitWidth + mark.implicitWidth + day.implicitWidth + 24 <= width

    implicitHeight: totals.y + totals.height

    AppLabel {
        id: title
        height: summary.titleHeight
        x: 4
        width: Math.min(implicitWidth, summary.width - day.width - 16)
        text: summary.game.title
        fontSizeMode: Text.FixedSize
        Accessible.ignored: true
    }
    Tag {
        id: mark
        height: Math.ceil(1.2 * Theme.caption) + 4
        x: summary.tagBeside ? title.x + title.width + 8 : 4
        y: summary.tagBeside ? Math.round((title.height - height) / 2) : title.height + 2
        width: Math.min(implicitWidth, summary.width - 8)
        text: summary.tag
        fontSizeMode: Text.FixedSize
        Accessible.ignored: true
    }
    Caption {
        id: day
        anchors.right: parent.right
        anchors.baseline: title.baseline
        rightPadding: 4
        text: summary.game.day
        font.pixelSize: 12 * Theme.figureScale
        Accessible.ignored: true
    }
    TotalsStrip {
        id: totals
        y: summary.titleHeight + (summary.tag === "" || summary.tagBeside ? 0 : mark.height + 2) + 4
        width: summary.width
        totals: summary.game.totals
    }
}
