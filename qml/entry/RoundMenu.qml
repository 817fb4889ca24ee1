pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// This menu has what can be changed about the round as a whole.
Sheet {
    id: sheet

    required property EntryModel entry

    title: entry.asksWhoWentOut ? qsTr("Who went out?") : ""

    Repeater {
        model: sheet.entry.asksWhoWentOut ? sheet.entry.rows : null
        delegate: MenuRow {
            required property int index
            required property entryRow row

            objectName: "pick:" + row.standing.player.name
            menu: sheet
            text: row.standing.player.name
            onChosen: sheet.entry.pressAt(EntryKey.WentOut, index)
        }
    }
    MenuRow {
        visible: sheet.entry.asksWhoWentOut
        menu: sheet
        text: qsTr("Nobody")
        onChosen: sheet.entry.pressAt(EntryKey.WentOut, -1)
    }
    Rule {
        visible: sheet.entry.asksWhoWentOut
    }
    MenuRow {
        objectName: "double"
        menu: sheet
        iconName: "star"
        text: sheet.entry.doubled ? qsTr("Do not double this round") : qsTr("Double this round")
        onChosen: sheet.entry.press(EntryKey.Double)
    }
    MenuRow {
        objectName: "roundPcr"
        visible: sheet.entry.pcr > 0
        menu: sheet
        iconName: "chip"
        text: qsTr("This round: %1").arg(sheet.entry.texts.stakes)
        onChosen: rate.open()

        Prompt {
            id: rate
            label: qsTr("The rate of this round alone. %1 makes %2.").arg(sheet.entry.pcr).arg(sheet.entry.texts.stakes)
            confirm: qsTr("Set")
            initial: sheet.entry.pcr.toString()
            numeric: true
            onEntered: typed => {
                if (sheet.entry.setPcr(typed))
                    close();
            }
        }
    }
}
