pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

Prompt {
    id: sheet

    required property ThisGameModel game

    title: qsTr("When was it played?")
    label: qsTr("Date")
    initial: game.settings.date
    onEntered: typed => {
        if (game.setDate(typed))
            close();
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
