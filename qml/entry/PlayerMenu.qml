import QtQuick
import Remi
import Remi.ViewModels

// What can be said of one player besides their numbers.
Sheet {
    id: sheet

    required property EntryModel entry
    required property int row
    required property bool satOut

    MenuRow {
        visible: sheet.entry.asksWhoWentOut
        menu: sheet
        iconName: "check"
        text: qsTr("Went out")
        onChosen: sheet.entry.chooseWentOut(sheet.row)
    }
    MenuRow {
        objectName: "satOut"
        menu: sheet
        iconName: sheet.satOut ? "cards" : "skip"
        text: sheet.satOut ? qsTr("Played this round") : qsTr("Sat out this round")
        onChosen: sheet.entry.toggleSatOut(sheet.row)
    }
}
