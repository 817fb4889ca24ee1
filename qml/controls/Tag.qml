import QtQuick
import Remi

// A word or two on a pill, beside the thing that they are about.
Caption {
    id: tag

    property bool strong: false

    visible: text !== ""
    color: strong ? Theme.inkOnPrimary : Theme.ink
    font.weight: Font.Medium
    leftPadding: 8
    rightPadding: 8
    topPadding: 2
    bottomPadding: 2
    background: Rectangle {
        radius: height / 2
        color: tag.strong ? Theme.primary : Theme.tonal
    }
}
