import QtQuick
import QtQuick.Layouts
import Remi

// The one button at the foot of a page.
AppButton {
    implicitHeight: Math.max(Window.height < 480 ? Theme.touch : Theme.bar, implicitContentHeight + 8)
    textSize: Theme.title
    guarded: true
    Layout.fillWidth: true
    Layout.margins: Theme.controlMargin
    Layout.topMargin: 4
}
