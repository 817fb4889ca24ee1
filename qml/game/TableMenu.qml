pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Adds to the game menu what only a game at one table can do.
GameMenu {
    id: sheet

    required property GameModel game

    scoring: game
    joinText: qsTr("Someone joins")
    joinAsksScore: true

    MenuRow {
        objectName: "leave"
        visible: !sheet.game.finished
        menu: sheet
        iconName: "leave"
        text: qsTr("Someone leaves")
        onChosen: leavers.open()

        Sheet {
            id: leavers
            title: qsTr("Who leaves?")

            Repeater {
                model: sheet.game.entry.candidates
                delegate: MenuRow {
                    required property playerRow row

                    objectName: "leaver:" + row.name
                    menu: leavers
                    text: row.name
                    onChosen: sheet.game.leave(row.name)
                }
            }
        }
    }
    MenuRow {
        objectName: "changeSeats"
        visible: !sheet.game.finished
        menu: sheet
        iconName: "again"
        text: qsTr("Change seats")
        onChosen: seats.open()

        SeatsSheet {
            id: seats
            game: sheet.game
        }
    }
}
