pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Renames, merges or archives a player.
Sheet {
    id: sheet

    required property PlayerModel model

    MenuRow {
        objectName: "rename"
        menu: sheet
        iconName: "pencil"
        text: qsTr("Rename")
        onChosen: renaming.open()

        Prompt {
            id: renaming
            label: qsTr("The name, in every game")
            confirm: qsTr("Rename")
            initial: sheet.model.player.name
            onEntered: typed => {
                if (sheet.model.rename(typed))
                    close();
            }
        }
    }
    MenuRow {
        objectName: "merge"
        menu: sheet
        iconName: "people"
        text: qsTr("Merge with another spelling")
        onChosen: merging.open()

        FormSheet {
            id: merging

            property string other

            title: qsTr("Who is the same person as %1?").arg(sheet.model.player.name)
            confirm: qsTr("Merge")
            ready: other !== ""
            forTyping: false
            onAboutToShow: {
                other = "";
                sheet.model.loadNamesakes();
            }
            onSubmitted: if (sheet.model.mergeInto(other)) close()

            NameChoice {
                names: sheet.model.namesakes
                current: merging.other
                onChosen: name => merging.other = name
            }
            Paragraph {
                objectName: "mergeNote"
                text: merging.other === "" ? qsTr("Those who have been in a game together are two people, and are not listed.")
                                           : qsTr("%2 gets all of %1's games and debts. Payments between the two are dropped.").arg(sheet.model.player.name).arg(merging.other)
                color: merging.other === "" ? Theme.inkMuted : Theme.ink
                font.pixelSize: Theme.small
                padding: 4
            }
        }
    }
    Repeater {
        model: sheet.model.merged
        delegate: MenuRow {
            required property string modelData

            objectName: "unmerge:" + modelData
            menu: sheet
            iconName: "undo"
            text: qsTr("Take back the merge with %1").arg(modelData)
            onChosen: sheet.model.unmerge(modelData)
        }
    }
    MenuRow {
        objectName: "archive"
        menu: sheet
        iconName: "leave"
        text: sheet.model.archived ? qsTr("Offer for new games again") : qsTr("Archive: do not offer for new games")
        onChosen: sheet.model.toggleArchived()
    }
}
