pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Shows one player in the standings.
Item {
    id: line

    required property fieldRow row
    // The result of a knock-out leads with the prizes, since hardly anyone has chips left.
    property bool showsPrize: false
    property bool hasDetail: true
    // This many sittings have a column, up to and including the last one.
    property int sittings: 0
    property int lastSitting: 0
    property real sittingWidth: 0
    // The sittings' columns leave this much room for the figure on their right.
    property real figureWidth: 0
    property int textSize: Theme.body
    readonly property string figure: showsPrize ? row.prize : row.showsOutcome ? "" : row.figure
    readonly property bool isPrize: showsPrize && figure !== ""

    Rectangle {
        anchors.fill: parent
        visible: line.row.leads
        radius: Theme.buttonRadius
        color: Theme.goldWash
    }
    Rule {
        anchors.bottom: parent.bottom
        visible: !line.row.leads
        width: line.width
    }
    Icon {
        anchors.centerIn: rank
        name: line.row.leads ? "crown" : ""
        color: Theme.goldInk
        size: line.textSize + 2
    }
    Figure {
        id: rank
        width: 2 * line.textSize
        height: line.height
        text: line.row.leads ? "" : line.row.place > 0 ? line.row.place.toString() : "–"
        color: Theme.inkMuted
        font.pixelSize: line.textSize - 2
    }
    AppLabel {
        id: name
        x: rank.width + 2
        y: Math.round((line.height - height - (detail.visible ? detail.height - 2 : 0)) / 2)
        width: (line.sittings > 0 ? totals.x : last.x) - x - 4
        text: line.row.name
        color: !line.row.showsOutcome || line.showsPrize ? Theme.ink : Theme.inkMuted
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 13
        font.pixelSize: line.textSize
    }
    Caption {
        id: detail
        visible: text !== ""
        x: name.x
        y: name.y + name.height - 2
        width: name.width
        text: !line.hasDetail ? "" : !line.showsPrize ? line.row.aside : line.figure !== "" ? line.row.outcome : ""
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9
        color: line.row.prize !== "" && !line.showsPrize ? Theme.goldInk : Theme.inkMuted
        font.weight: line.row.prize !== "" && !line.showsPrize ? Font.Bold : Font.Normal
    }
    Row {
        id: totals
        x: line.width - width - line.figureWidth

        Repeater {
            model: line.sittings
            delegate: Figure {
                required property int index

                width: line.sittingWidth
                height: line.height
                text: line.row.sittings[line.lastSitting - line.sittings + index] ?? ""
                color: Theme.inkMuted
                horizontalAlignment: Text.AlignRight
                font.pixelSize: Theme.small
                font.weight: Font.Normal
            }
        }
    }
    Figure {
        id: last
        x: line.width - width - 8
        width: Math.min(implicitWidth, line.sittings > 0 ? 4 * line.textSize : 0.42 * line.width)
        height: line.height
        text: line.figure !== "" ? line.figure : line.row.outcome
        color: line.isPrize ? Theme.goldInk : line.figure !== "" ? Theme.ink : Theme.inkMuted
        horizontalAlignment: Text.AlignRight
        font.pixelSize: line.figure !== "" ? line.textSize + 2 : 0.75 * line.textSize
        font.weight: line.figure !== "" ? Font.Bold : Font.Normal
        leftPadding: line.isPrize ? line.textSize + 6 : 0

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: line.isPrize ? "trophy" : ""
            color: Theme.goldInk
            size: line.textSize
        }
    }
}
