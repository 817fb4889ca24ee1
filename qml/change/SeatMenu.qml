pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// What can be changed about one seat.
Sheet {
    id: sheet

    required property ScoringModel scoring
    required property seatLine row
    required property int index
    readonly property ThisGameModel game: scoring.thisGame
    readonly property int seat: row.player.seat

    signal dealerPicked

    title: row.player.name

    MenuRow {
        objectName: "dealsNext"
        visible: sheet.row.canDeal
        menu: sheet
        iconName: "cards"
        text: qsTr("Deals next")
        onChosen: if (sheet.game.seats.deal(sheet.seat)) sheet.dealerPicked()
    }
    MenuRow {
        objectName: "changeTotal"
        visible: sheet.game.settings.fromPaper
        menu: sheet
        iconName: "sum"
        text: qsTr("Correct the total")
        onChosen: total.open()

        Prompt {
            id: total
            title: sheet.title
            label: qsTr("Total")
            numeric: true
            onEntered: typed => {
                if (sheet.game.seats.setTotal(sheet.seat, typed))
                    close();
            }
        }
    }
    MenuRow {
        objectName: "details"
        menu: sheet
        iconName: "pencil"
        text: qsTr("Name, short name and colour")
        onChosen: details.open()

        DetailsSheet {
            id: details
            seats: sheet.game.seats
            row: sheet.row
        }
    }
    MenuRow {
        objectName: "replace"
        menu: sheet
        iconName: "people"
        text: qsTr("It was someone else")
        onChosen: replacing.open()

        FormSheet {
            id: replacing
            title: qsTr("Who played in place of %1?").arg(sheet.row.player.name)
            confirm: qsTr("Replace")
            ready: sheet.game.joining.name.trim() !== ""
            onAboutToShow: picker.start(false, interrupted)
            onSubmitted: if (sheet.game.seats.replace(sheet.seat, sheet.game.joining.name)) close()

            NewcomerPicker {
                id: picker
                joining: sheet.game.joining
                onAccepted: replacing.submitted()
            }
        }
    }
    MenuRow {
        objectName: "seatUp"
        visible: sheet.index > 0
        menu: sheet
        iconName: "up"
        text: qsTr("One seat earlier")
        onChosen: sheet.game.seats.move(sheet.index, sheet.index - 1)
    }
    MenuRow {
        objectName: "seatDown"
        visible: sheet.index < sheet.game.seats.lines.count - 1
        menu: sheet
        iconName: "down"
        text: qsTr("One seat later")
        onChosen: sheet.game.seats.move(sheet.index, sheet.index + 1)
    }
    MenuRow {
        objectName: "leave"
        visible: sheet.row.canLeave
        menu: sheet
        iconName: "leave"
        text: qsTr("Leaves the game")
        onChosen: sheet.scoring.leave(sheet.row.player.name)
    }
}
