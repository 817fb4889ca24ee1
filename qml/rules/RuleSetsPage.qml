pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property RuleSetsModel model
    // These describe the row whose menu was opened last.
    property int chosen: 0
    property string chosenName
    property bool chosenIsHouse: false

    pageModel: model
    title: qsTr("All games")

    PageScroll {
        Paragraph {
            text: qsTr("Tap a game to play it. To make house rules, copy one from its menu.")
            color: Theme.inkMuted
            font.pixelSize: Theme.small
            leftPadding: 4
        }
        Repeater {
            model: page.model.games
            delegate: Tappable {
                id: line

                required property int index
                required property rulesRow row

                objectName: "play:" + row.rulesId
                text: row.name
                fill: Theme.surface
                edge: row.house ? Theme.primary : Theme.line
                radius: Theme.tileRadius
                padding: 12
                rightPadding: Theme.touch + 4
                guarded: true
                Layout.fillWidth: true
                onActivated: page.model.play(index)

                contentItem: VBox {
                    spacing: 2

                    Paragraph {
                        text: line.row.name
                        font.weight: Font.Medium
                    }
                    Paragraph {
                        text: line.row.house ? qsTr("House rules") + " · " + line.row.summary : line.row.summary
                        color: Theme.inkMuted
                        font.pixelSize: Theme.caption
                    }
                }

                IconButton {
                    objectName: "more:" + line.row.rulesId
                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    iconName: "more"
                    text: qsTr("More for %1").arg(line.row.name)
                    ink: Theme.inkMuted
                    onActivated: {
                        page.chosen = line.index;
                        page.chosenName = line.row.name;
                        page.chosenIsHouse = line.row.house;
                        menu.open();
                    }
                }
            }
        }
        AppButton {
            objectName: "addFile"
            kind: AppButton.Tonal
            iconName: "plus"
            text: qsTr("Add rules from a file")
            Layout.fillWidth: true
            onActivated: page.model.addFile()
        }
    }
    OnDemand {
        id: menu
        sourceComponent: Sheet {
            id: sheet
            title: page.chosenName

            MenuRow {
                objectName: "readRules"
                menu: sheet
                iconName: "book"
                text: qsTr("Read the rules")
                onChosen: page.model.read(page.chosen)
            }
            MenuRow {
                menu: sheet
                iconName: "sheet"
                text: qsTr("Save a blank sheet, to print")
                onChosen: page.model.saveFile(page.chosen, true)
            }
            MenuRow {
                objectName: "editRules"
                visible: page.chosenIsHouse
                menu: sheet
                iconName: "pencil"
                text: qsTr("Change them")
                onChosen: page.model.edit(page.chosen)
            }
            MenuRow {
                objectName: "copyRules"
                menu: sheet
                iconName: "cards"
                text: qsTr("Copy as house rules")
                onChosen: page.model.copy(page.chosen)
            }
            MenuRow {
                objectName: "shareRules"
                visible: page.chosenIsHouse
                menu: sheet
                iconName: "share"
                text: qsTr("Save as a file, to share")
                onChosen: page.model.saveFile(page.chosen, false)
            }
            MenuRow {
                objectName: "removeRules"
                visible: page.chosenIsHouse
                menu: sheet
                iconName: "bin"
                text: qsTr("Remove")
                onChosen: page.model.remove(page.chosen)
            }
        }
    }
}
