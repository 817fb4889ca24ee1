import QtQuick
import Remi
import Remi.ViewModels

Sheet {
    id: sheet

    required property GameModel game

    MenuRow {
        objectName: "redo"
        visible: sheet.game.canRedo
        menu: sheet
        iconName: "redo"
        text: qsTr("Redo")
        onChosen: sheet.game.redo()
    }
    MenuRow {
        objectName: "endEarly"
        visible: !sheet.game.finished
        menu: sheet
        iconName: "flag"
        text: qsTr("End the game now")
        onChosen: sheet.game.endEarly()
    }
    MenuRow {
        objectName: "moveToBin"
        menu: sheet
        iconName: "bin"
        text: qsTr("Move to the bin")
        onChosen: sheet.game.moveToBin()
    }
}
