import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

AppButton {
    required property GameModel game

    objectName: "rematch"
    visible: game.offersRematch
    iconName: "again"
    text: qsTr("Rematch")
    textSize: Theme.title
    guarded: true
    Layout.fillWidth: true
    Layout.preferredHeight: Theme.bar
    onActivated: game.rematch()
}
