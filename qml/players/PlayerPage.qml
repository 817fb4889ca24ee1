pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property PlayerModel model

    pageModel: model
    title: model.name
    subtitle: model.archived ? qsTr("Archived") : ""
    actions: IconButton {
        objectName: "menu"
        iconName: "more"
        text: qsTr("More")
        onActivated: menu.open()
    }

    JobBar {
        job: page.model.job
    }
    PageScroll {
        EmptyNote {
            visible: page.model.cards.count === 0 && !page.model.job.running
            iconName: "trophy"
            text: qsTr("The record begins with the first finished game.")
        }
        Repeater {
            model: page.model.cards
            delegate: RecordCard {}
        }
    }
    OnDemand {
        id: menu
        sourceComponent: Sheet {
            id: sheet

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
                    initial: page.model.name
                    onSubmitted: typed => {
                        if (page.model.rename(typed))
                            close();
                    }
                }
            }
            MenuRow {
                objectName: "merge"
                menu: sheet
                iconName: "people"
                text: qsTr("Merge into another spelling")
                onChosen: merging.open()

                Prompt {
                    id: merging
                    label: qsTr("The player who gets these games. This cannot be undone.")
                    confirm: qsTr("Merge")
                    onSubmitted: typed => {
                        if (page.model.mergeInto(typed))
                            close();
                    }
                }
            }
            MenuRow {
                objectName: "archive"
                menu: sheet
                iconName: "leave"
                text: page.model.archived ? qsTr("Offer for new games again") : qsTr("Archive: do not offer for new games")
                onChosen: page.model.toggleArchived()
            }
        }
    }
}
