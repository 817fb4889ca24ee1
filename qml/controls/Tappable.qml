import QtQuick
import QtQuick.Templates as T
import Remi

// The base of every control: it takes a tap, Space, Enter and a screen reader's press, and shows its focus.
T.AbstractButton {
    id: control

    property color fill: "transparent"
    property color ink: Theme.ink
    property color edge: "transparent"
    property int edgeWidth: 1
    property int radius: Theme.buttonRadius
    // Set it where something else appears in the control's place.
    property bool guarded: false

    // The state of a control that is `checkable`. Only its owner changes it, in answer to activated().
    property bool on: false

    signal activated

    implicitWidth: Math.max(Theme.touch, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : 0.4
    Accessible.role: Accessible.Button
    Accessible.name: text

    // Not clicked(): Qt turns the second of two quick taps into doubleClicked(), which would lose a digit of 11.
    onReleased: {
        if (guarded)
            Taps.spent(control);
        activated();
    }
    // A screen reader is told the button's own `checked`, whatever Accessible.checked says, and a tap flips that.
    checked: on
    onToggled: checked = Qt.binding(() => control.on)
    Accessible.onPressAction: activated()
    Accessible.onToggleAction: activated()
    Keys.onReturnPressed: activated()
    Keys.onEnterPressed: activated()

    background: Rectangle {
        radius: control.radius
        color: control.down ? Qt.tint(control.fill, Qt.alpha(control.ink, 0.18))
             : control.hovered && control.enabled ? Qt.tint(control.fill, Qt.alpha(control.ink, 0.07)) : control.fill
        border.width: control.visualFocus ? 3 : control.edge.a > 0 ? control.edgeWidth : 0
        border.color: !control.visualFocus ? control.edge : Qt.colorEqual(control.fill, Theme.primary) && !Theme.dark ? Theme.gold : control.ink
    }
}
