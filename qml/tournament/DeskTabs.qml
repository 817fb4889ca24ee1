pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi

// Switches between the tables, the standings and the cash box.
HBox {
    id: tabs

    required property int current
    required property bool hasTables
    required property bool hasBox

    signal chosen(int tab)

    spacing: 8

    Repeater {
        model: [qsTr("Tables"), qsTr("Standings"), qsTr("Cash box")]
        delegate: AppButton {
            required property int index
            required property string modelData

            objectName: "tab" + index
            visible: [tabs.hasTables, true, tabs.hasBox][index]
            text: modelData
            horizontalPadding: 4
            smallestText: 11
            kind: on ? AppButton.Primary : AppButton.Tonal
            checkable: true
            on: index === tabs.current
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Accessible.role: Accessible.PageTab
            Accessible.selected: on
            onActivated: tabs.chosen(index)
        }
    }
}
