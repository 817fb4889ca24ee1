pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// What a table does when a game is over: it tells the others, or plays again.
HBox {
    id: buttons

    required property GameModel game

    spacing: 8

    AppButton {
        objectName: "shareResult"
        kind: AppButton.Tonal
        iconName: "share"
        text: qsTr("Share")
        guarded: true
        Layout.fillWidth: true
        Layout.preferredWidth: 4
        Layout.preferredHeight: Theme.bar
        onActivated: choices.open()
    }
    AppButton {
        objectName: "rematch"
        visible: buttons.game.offersRematch
        iconName: "again"
        text: qsTr("Rematch")
        textSize: Theme.title
        guarded: true
        Layout.fillWidth: true
        Layout.preferredWidth: 6
        Layout.preferredHeight: Theme.bar
        onActivated: buttons.game.rematch()
    }
    OnDemand {
        id: choices
        sourceComponent: Sheet {
            id: sheet
            title: qsTr("Share the result")

            MenuRow {
                objectName: "sharePicture"
                menu: sheet
                iconName: "picture"
                text: qsTr("A picture of the sheet")
                onChosen: buttons.game.shareResult(true)
            }
            MenuRow {
                objectName: "shareText"
                menu: sheet
                iconName: "lines"
                text: qsTr("A few lines of text")
                onChosen: buttons.game.shareResult(false)
            }
        }
    }
}
