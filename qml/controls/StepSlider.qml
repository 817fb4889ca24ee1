pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi

// A slider with a label under each of its steps.
T.Slider {
    id: slider

    required property list<string> labels
    required property string name
    // This is the step that is chosen, or -1 if none is.
    required property int current
    readonly property real trackStart: leftPadding + 14
    readonly property real trackLength: availableWidth - 28

    signal chosen(int step)

    implicitWidth: Theme.touch
    implicitHeight: 40 + Theme.caption + 4
    horizontalPadding: 8
    to: labels.length - 1
    value: current < 0 ? Math.floor(to / 2) : current
    stepSize: 1
    snapMode: T.Slider.SnapAlways
    focusPolicy: Qt.TabFocus
    Layout.fillWidth: true
    Accessible.name: name
    Accessible.description: labels[current] ?? ""
    onMoved: chosen(Math.round(value))
    // A tap on the step where the handle rests does not move it.
    onPressedChanged: if (!pressed && current < 0) chosen(Math.round(value))

    handle: Rectangle {
        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: 4
        z: 1
        width: 28
        height: 28
        radius: 14
        color: Theme.surface
        border.width: slider.current < 0 ? 2 : 9
        border.color: slider.visualFocus ? Theme.goldInk : slider.current < 0 ? Theme.outline : Theme.primary
    }
    background: Item {
        Rectangle {
            x: slider.trackStart - 4
            y: 14
            width: slider.trackLength + 8
            height: 8
            radius: 4
            color: Theme.line
        }
        Rectangle {
            visible: slider.current >= 0
            x: slider.trackStart - 4
            y: 14
            width: slider.visualPosition * slider.trackLength + 4
            height: 8
            radius: 4
            color: Theme.primary
        }
    }
    Repeater {
        model: slider.labels.length
        delegate: Item {
            id: step

            required property int index

            x: slider.trackStart + index / slider.to * slider.trackLength

            Rectangle {
                x: -2
                y: 16
                width: 4
                height: 4
                radius: 2
                color: step.index < slider.current ? Theme.inkOnPrimary : Theme.outline
            }
            Figure {
                x: -width / 2
                y: 36
                width: 42
                text: slider.labels[step.index] ?? ""
                color: step.index === slider.current ? Theme.primary : Theme.inkMuted
                font.pixelSize: Theme.caption
                font.weight: step.index === slider.current ? Font.Bold : Font.Normal
                Accessible.ignored: true
            }
        }
    }
}
