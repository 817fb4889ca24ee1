pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

FormSheet {
    id: sheet

    required property ThisGameModel game

    title: qsTr("When was it played?")
    onOpened: {
        day.text = game.settings.date;
        day.takeFocus();
    }
    onSubmitted: if (game.setDate(day.text)) close()

    DateField {
        id: day
        fieldName: "promptField"
        label: qsTr("Date")
        Layout.bottomMargin: 4
        onAccepted: sheet.submitted()
    }
    HBox {
        spacing: 8

        Repeater {
            model: [qsTr("Today"), qsTr("Yesterday")]
            delegate: AppButton {
                required property int index
                required property string modelData

                objectName: "daysAgo" + index
                kind: AppButton.Surface
                text: modelData
                guarded: true
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                onActivated: if (sheet.game.setDaysAgo(index)) sheet.close()
            }
        }
    }
}
