pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property NewTournamentModel model

    pageModel: model
    title: qsTr("New tournament")
    subtitle: qsTr("Remi 500 · 2 to 512 players")

    PageScroll {
        spacing: 12

        AppField {
            objectName: "eventTitle"
            label: qsTr("Title")
            text: page.model.title
            onEdited: typed => page.model.title = typed
        }
        HBox {
            Heading {
                text: qsTr("Who is playing?")
                leftPadding: 4
                wrapMode: Text.Wrap
            }
            AppButton {
                objectName: "pasteList"
                kind: AppButton.Plain
                text: qsTr("Paste a list")
                Layout.maximumWidth: page.width / 2
                onActivated: paste.open()
            }
        }
        PlayerPicker {
            id: picker
            roster: page.model.roster
        }
        VBox {
            spacing: 0

            Fold {
                objectName: "chips"
                label: qsTr("Chips")
                value: qsTr("%1 each").arg(page.model.stack)

                AppField {
                    objectName: "stack"
                    label: qsTr("Chips each")
                    text: page.model.stack
                    inputMethodHints: Qt.ImhDigitsOnly
                    onEdited: typed => page.model.stack = typed
                }
                LadderFields {
                    ladder: page.model.ladder
                    levelRounds: page.model.levelRounds
                    onLadderEdited: typed => page.model.ladder = typed
                    onLevelRoundsEdited: typed => page.model.levelRounds = typed
                }
            }
            Fold {
                objectName: "prizes"
                label: qsTr("Prizes")
                value: page.model.prizes === "" ? qsTr("None") : page.model.prizes

                AppField {
                    objectName: "prizeList"
                    label: qsTr("First place first, such as 100, 60, 40")
                    text: page.model.prizes
                    inputMethodHints: Qt.ImhPreferNumbers
                    onEdited: typed => page.model.prizes = typed
                }
            }
        }
        HBox {
            visible: page.model.tables.count > 0

            SectionLabel {
                text: qsTr("The tables")
            }
            AppButton {
                kind: AppButton.Plain
                iconName: "again"
                text: qsTr("Draw again")
                Layout.maximumWidth: page.width / 2
                onActivated: page.model.drawAgain()
            }
        }
        Repeater {
            model: page.model.tables
            delegate: Tile {
                id: drawn

                required property drawnTable row

                spacing: 2

                Caption {
                    text: qsTr("Table %1").arg(drawn.row.number)
                }
                Paragraph {
                    objectName: "drawn" + drawn.row.number
                    text: drawn.row.names
                    font.weight: Font.Medium
                }
            }
        }
    }
    MainButton {
        objectName: "start"
        enabled: picker.count >= 2
        text: enabled ? qsTr("Start with %n player(s)", "", picker.count) : qsTr("Pick the players")
        onActivated: if (picker.takeTypedName()) page.model.start()
    }
    OnDemand {
        id: paste
        sourceComponent: ListSheet {
            roster: page.model.roster
        }
    }
}
