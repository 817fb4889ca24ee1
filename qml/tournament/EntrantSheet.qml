pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// What the director can do for one player: move them, swap them, let them leave, or bring them back.
Sheet {
    id: sheet

    required property TournamentModel director
    readonly property DirectingModel directing: director.directing
    property entrantChoices choices
    property bool swapping: false

    function ask(row: fieldRow): void {
        title = row.name;
        choices = directing.choicesFor(row.seat);
        swapping = false;
        // Someone who is out after the entries have closed has no choices left.
        if (row.playing || row.hasLeft || choices.rebuyNow || choices.rebuyNext)
            open();
    }

    Repeater {
        model: sheet.swapping ? 0 : Math.min(8, sheet.choices.freeTables.length)
        delegate: MenuRow {
            required property int index
            readonly property int table: sheet.choices.freeTables[index] ?? 0

            objectName: "moveTo" + table
            menu: sheet
            iconName: "forward"
            text: qsTr("Move to table %1").arg(table)
            onChosen: sheet.directing.move(sheet.title, table)
        }
    }
    AppButton {
        objectName: "swap"
        visible: sheet.choices.swaps.length > 0 && !sheet.swapping
        kind: AppButton.Tonal
        iconName: "swap"
        text: qsTr("Swap seats with someone")
        guarded: true
        Layout.fillWidth: true
        onActivated: sheet.swapping = true
    }
    NameChoice {
        visible: sheet.swapping
        names: sheet.choices.swaps
        onChosen: name => {
            sheet.close();
            sheet.directing.swapSeats(sheet.title, name);
        }
    }
    MenuRow {
        objectName: "leave"
        visible: text !== "" && !sheet.swapping
        menu: sheet
        iconName: "leave"
        text: sheet.choices.leave
        onChosen: sheet.director.leave(sheet.title)
    }
    MenuRow {
        objectName: "bringBack"
        visible: text !== ""
        menu: sheet
        iconName: "undo"
        text: sheet.choices.bringBack
        onChosen: sheet.directing.bringBack(sheet.title)
    }
    MenuRow {
        objectName: "rebuyNow"
        visible: sheet.choices.rebuyNow
        menu: sheet
        iconName: "chip"
        text: qsTr("Rebuy, and take a free seat now")
        onChosen: sheet.directing.enter(sheet.title, true)
    }
    MenuRow {
        objectName: "rebuy"
        visible: sheet.choices.rebuyNext
        menu: sheet
        iconName: "chip"
        text: qsTr("Rebuy, for the next round")
        onChosen: sheet.directing.enter(sheet.title, false)
    }
}
