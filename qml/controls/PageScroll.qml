import QtQuick
import QtQuick.Layouts
import Remi

// What scrolls on a page's paper.
ScrollArea {
    sideMargin: Theme.controlMargin
    endMargin: 12
    Layout.fillWidth: true
    Layout.fillHeight: true
}
