pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi

// One of a few options, all in view.
Flow {
    id: choice

    required property list<string> options
    property int current: -1
    // In a choice of several, these take the place of `current`.
    property list<int> picked
    property string namePrefix: objectName

    signal chosen(int index)

    function isPicked(index: int): bool {
        for (let at = 0; at < picked.length; ++at) {
            if (picked[at] === index)
                return true;
        }
        return false;
    }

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
            kind: on ? AppButton.Primary : AppButton.Surface
            checkable: true
            on: index === choice.current || choice.isPicked(index)
            Accessible.role: Accessible.RadioButton
            onActivated: choice.chosen(index)
        }
    }
}
