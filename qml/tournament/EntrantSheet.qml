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
    property bool playing: false
    property bool hasLeft: false
    property list<int> freeTables
    property list<string> swaps
    property bool swapping: false

    function ask(row: fieldRow): void {
        title = row.name;
        playing = row.playing;
        hasLeft = row.hasLeft;
        freeTables = row.playing && row.table === 0 ? [] : directing.freeTables(row.table);
        swaps = directing.swapsFor(row.table);
        swapping = false;
        open();
    }

    Repeater {
        model: sheet.playing && !sheet.swapping ? Math.min(8, sheet.freeTables.length) : 0
        delegate: MenuRow {
            required property int index
            readonly property int table: sheet.freeTables[index] ?? 0

            objectName: "moveTo" + table
            menu: sheet
            iconName: "forward"
            text: qsTr("Move to table %1").arg(table)
            onChosen: sheet.directing.move(sheet.title, table)
        }
    }
    AppButton {
        objectName: "swap"
        visible: sheet.playing && sheet.swaps.length > 0 && !sheet.swapping
        kind: AppButton.Tonal
        iconName: "swap"
        text: qsTr("Swap seats with someone")
        guarded: true
        Layout.fillWidth: true
        onActivated: sheet.swapping = true
    }
    NameChoice {
        visible: sheet.swapping
        names: sheet.swaps
        onChosen: name => {
            sheet.close();
            sheet.directing.swapSeats(sheet.title, name);
        }
    }
    MenuRow {
        objectName: "leave"
        visible: sheet.playing && !sheet.swapping
        menu: sheet
        iconName: "leave"
        text: sheet.director.hasSittings ? qsTr("Leaves, and ranks last") : qsTr("Leaves, and takes the stack out of play")
        onChosen: sheet.director.leave(sheet.title)
    }
    MenuRow {
        objectName: "bringBack"
        visible: sheet.hasLeft
        menu: sheet
        iconName: "undo"
        text: sheet.director.hasSittings ? qsTr("Bring back") : qsTr("Bring back, with the stack that they had")
        onChosen: sheet.directing.bringBack(sheet.title)
    }
    MenuRow {
        objectName: "rebuyNow"
        visible: !sheet.playing && !sheet.director.hasSittings && sheet.freeTables.length > 0
        menu: sheet
        iconName: "chip"
        text: qsTr("Rebuy, and take a free seat now")
        onChosen: sheet.directing.enter(sheet.title, true)
    }
    MenuRow {
        objectName: "rebuy"
        visible: !sheet.playing && !sheet.director.hasSittings
        menu: sheet
        iconName: "chip"
        text: qsTr("Rebuy, for the next round")
        onChosen: sheet.directing.enter(sheet.title, false)
    }
}
