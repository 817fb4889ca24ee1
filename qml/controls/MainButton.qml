import QtQuick
import QtQuick.Layouts
import Remi

// The one button at the foot of a page.
AppButton {
    Layout.minimumHeight: Window.height < 480 ? Theme.touch : Theme.bar
    textSize: Theme.title
    guarded: true
    Layout.fillWidth: true
    Layout.margins: Theme.controlMargin
    Layout.topMargin: 4
}
