pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Lets the user say who one of the sender's players is.
Sheet {
    id: sheet

    required property ArrivalModel arrival
    required property whoRow row
    property list<string> candidates

    title: qsTranslate("WhoDoubt", "Who is %1?").arg(row.player.name)
    onAboutToShow: candidates = arrival.candidatesFor(row.player.name)

    MenuRow {
        objectName: "asSent"
        visible: sheet.row.knownById
        menu: sheet
        iconName: "check"
        text: qsTr("The player whom you know already")
        onChosen: sheet.arrival.setPerson(sheet.row.player.name, "")
    }
    MenuRow {
        objectName: "someoneNew"
        menu: sheet
        iconName: "plus"
        text: qsTranslate("WhoDoubt", "Someone new")
        onChosen: {
            if (sheet.row.freeName === sheet.row.player.name)
                sheet.arrival.setPerson(sheet.row.player.name, sheet.row.freeName);
            else
                naming.open();
        }

        Prompt {
            id: naming
            title: qsTr("Two people called %1").arg(sheet.row.player.name)
            label: qsTr("A name that tells this one apart")
            initial: sheet.row.freeName
            onEntered: typed => {
                if (sheet.arrival.setNewPerson(sheet.row.player.name, typed))
                    close();
            }
        }
    }
    Repeater {
        model: sheet.candidates
        delegate: MenuRow {
            required property string modelData

            objectName: "mine:" + modelData
            menu: sheet
            iconName: "people"
            text: qsTranslate("WhoDoubt", "Your %1").arg(modelData)
            onChosen: sheet.arrival.setPerson(sheet.row.player.name, modelData)
        }
    }
}
