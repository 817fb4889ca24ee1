pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi

// Picks one player by name. A long list shows its first few, and gets a search.
// It is no layout, since a Flow inside two layouts takes more passes to settle than Qt allows.
Column {
    id: choice

    required property list<string> names
    property string current
    property string namePrefix: "pick:"
    readonly property int most: 24
    readonly property list<string> shown: {
        const wanted = search.text.trim().toLowerCase();
        const found = [];
        for (let index = 0; index < names.length && found.length < most; ++index) {
            if (String(names[index]).toLowerCase().includes(wanted))
                found.push(names[index]);
        }
        return found;
    }

    signal chosen(string name)

    spacing: 8
    Layout.fillWidth: true
    Layout.preferredWidth: 1

    SearchField {
        id: search
        objectName: choice.namePrefix + "search"
        visible: choice.names.length > choice.most
        width: choice.width
        hint: qsTr("Find a player")
    }
    Flow {
        id: flow
        visible: choice.shown.length > 0
        width: choice.width
        spacing: Theme.keyGap

        Repeater {
            model: choice.shown
            delegate: AppButton {
                required property string modelData

                objectName: choice.namePrefix + modelData
                width: Math.max(Theme.touch, Math.min(implicitWidth, flow.width))
                text: modelData
                textSize: Theme.small
                kind: on ? AppButton.Primary : AppButton.Surface
                checkable: true
                on: modelData === choice.current
                Accessible.role: Accessible.RadioButton
                onActivated: choice.chosen(modelData)
            }
        }
    }
}
