import QtQuick
import Remi
import Remi.ViewModels

AppButton {
    required property HistoryModel history

    objectName: "fromPaper"
    kind: AppButton.Plain
    iconName: "plus"
    text: qsTr("Add a game from paper")
    textSize: Theme.small
    horizontalPadding: 8
    onActivated: history.navigator.open(Page.PaperGame)
}
