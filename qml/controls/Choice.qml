pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi

// One of a few options, all in view.
Flow {
    id: choice

    required property list<string> options
    required property int current
    property string namePrefix: objectName

    signal chosen(int index)

    spacing: Theme.keyGap
    Layout.fillWidth: true

    Repeater {
        model: choice.options.length
        delegate: AppButton {
            required property int index

            objectName: choice.namePrefix + index
            // Never 0: a Flow leaves such items out, and a layout then gives the empty Flow no room.
            width: Math.max(Theme.touch, Math.min(implicitWidth, choice.width))
            text: choice.options[index] ?? ""
            textSize: Theme.small
            kind: index === choice.current ? AppButton.Primary : AppButton.Surface
            checkable: true
            on: index === choice.current
            Accessible.role: Accessible.RadioButton
            onActivated: choice.chosen(index)
        }
    }
}
