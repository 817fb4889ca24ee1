pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// This menu has what can be said of one player besides their numbers.
Sheet {
    id: sheet

    required property EntryModel entry
    required property int row
    required property bool satOut
    required property bool neverLaidDown
    required property string adjustment

    MenuRow {
        visible: sheet.entry.asksWhoWentOut
        menu: sheet
        iconName: "check"
        text: qsTr("Went out")
        onChosen: sheet.entry.pressAt(EntryKey.WentOut, sheet.row)
    }
    MenuRow {
        objectName: "neverLaidDown"
        visible: sheet.entry.takesNone
        menu: sheet
        iconName: sheet.neverLaidDown ? "cards" : "close"
        text: sheet.neverLaidDown ? qsTr("Did lay down") : qsTr("Never laid down")
        onChosen: sheet.entry.pressAt(EntryKey.NeverLaidDown, sheet.row)
    }
    MenuRow {
        objectName: "satOut"
        menu: sheet
        iconName: sheet.satOut ? "cards" : "skip"
        text: sheet.satOut ? qsTr("Played this round") : qsTr("Sat out this round")
        onChosen: sheet.entry.pressAt(EntryKey.SitOut, sheet.row)
    }
    Repeater {
        model: sheet.satOut ? 0 : sheet.entry.texts.bonuses.length
        delegate: MenuRow {
            required property int index

            objectName: "bonus" + index
            menu: sheet
            iconName: "star"
            text: sheet.entry.texts.bonuses[index]
            onChosen: sheet.entry.pressAt(EntryKey.Bonus, sheet.row, index)
        }
    }
    MenuRow {
        objectName: "adjust"
        visible: !sheet.satOut
        menu: sheet
        iconName: "pencil"
        text: qsTr("Bonus or penalty")
        onChosen: points.open()

        Prompt {
            id: points
            title: sheet.title
            label: qsTr("Points to add to the score, such as 25 or -50")
            confirm: qsTr("Set")
            initial: sheet.adjustment
            numeric: true
            onEntered: typed => {
                if (sheet.entry.press(EntryKey.Adjust, typed, sheet.row))
                    close();
            }
        }
    }
}
