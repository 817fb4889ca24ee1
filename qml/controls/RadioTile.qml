import QtQuick
import QtQuick.Layouts
import Remi

// The card of one option among a few.
Tappable {
    fill: Theme.surface
    edge: on ? Theme.primary : Theme.line
    edgeWidth: on ? 2 : 1
    horizontalPadding: 12
    verticalPadding: 8
    checkable: true
    Layout.fillWidth: true
    Accessible.role: Accessible.RadioButton
}
