pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi

// A date that is typed, or picked from the calendar that unfolds under it.
VBox {
    id: field

    required property string label
    required property string fieldName
    property alias text: typed.text
    property alias placeholder: typed.placeholder
    property bool picking: false

    signal edited(string typed)
    signal accepted
    signal picked

    function takeFocus(): void {
        typed.takeFocus();
    }

    spacing: 4
    Layout.fillWidth: true

    HBox {
        spacing: 4

        AppField {
            id: typed
            objectName: field.fieldName
            label: field.label
            onEdited: words => field.edited(words)
            onAccepted: field.accepted()
        }
        IconButton {
            objectName: field.fieldName + "Pick"
            iconName: "calendar"
            text: qsTr("Pick from a calendar")
            ink: Theme.primary
            fill: field.picking ? Theme.tonal : "transparent"
            Layout.alignment: Qt.AlignBottom
            onActivated: field.picking = !field.picking
        }
    }
    Slot {
        active: field.picking
        visible: active
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        sourceComponent: MonthPicker {
            onPicked: day => {
                typed.text = day.toLocaleDateString(Qt.locale(), "d MMM yyyy");
                field.edited(typed.text);
                field.picked();
                Qt.callLater(() => field.picking = false);
            }
        }
    }
}
