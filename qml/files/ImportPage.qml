pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property ImportModel model

    pageModel: model
    title: qsTr("Import")
    subtitle: model.source
    closes: true

    JobBar {
        job: page.model.job
    }
    PageScroll {
        SectionHead {
            visible: grid.visible
            title: qsTr("Is this read right?")
            remark: qsTr("Tap a heading to change it")
        }
        SheetGrid {
            id: grid
            visible: page.model.columns.count > 0
            preview: page.model
            onHeadingTapped: (column, name, role) => roles.ask(column, name, role)
        }
        DoubtNote {
            text: page.model.texts.problem
        }
        // A question stays in view once it is answered, so that the answer can be changed.
        Repeater {
            model: page.model.questions
            delegate: Tile {
                id: card

                required property importQuestion row

                visible: row.asked || row.answer >= 0
                border.width: row.asked ? 2 : 1
                border.color: row.asked ? Theme.primary : Theme.line

                Question {
                    row: card.row
                    preview: page.model
                }
            }
        }
        AppField {
            objectName: "playerColumns"
            visible: page.model.asksForPlayers
            label: qsTr("The players to read, with commas between")
            onEdited: typed => page.model.players = typed
        }
        WhichGame {
            visible: page.model.rules >= 0
            preview: page.model
        }
        SectionLabel {
            visible: page.model.texts.gameCount > 0
            text: qsTr("You get %n game(s)", "", page.model.texts.gameCount)
            Layout.topMargin: 8
        }
        Repeater {
            model: page.model.games
            delegate: GameSummary {
                required property gameCardRow row

                objectName: "newGame:" + row.title
                game: row
                Layout.fillWidth: true
                Layout.topMargin: 4
                Accessible.role: Accessible.StaticText
                Accessible.name: row.spoken

                Rule {
                    y: -7
                    width: parent.width
                }
            }
        }
        AppButton {
            objectName: "moreGames"
            visible: page.model.games.count < page.model.texts.gameCount
            kind: AppButton.Plain
            text: qsTranslate("MoneyPage", "Show more")
            Layout.fillWidth: true
            onActivated: page.model.showMoreGames()
        }
        Paragraph {
            objectName: "understood"
            visible: text !== ""
            text: page.model.texts.summary
            color: Theme.inkMuted
            font.pixelSize: Theme.small
            padding: 4
        }
        Fold {
            objectName: "otherwise"
            visible: page.model.questions.count > 0
            label: qsTr("Still not right?")
            value: ""

            Repeater {
                model: page.model.questions
                delegate: Question {
                    visible: !row.asked && row.answer < 0
                    preview: page.model
                }
            }
        }
    }
    MainButton {
        objectName: "confirmImport"
        enabled: page.model.ready && !page.model.job.running
        text: page.model.texts.gameCount > 0 ? qsTr("Add %n game(s) to History", "", page.model.texts.gameCount) : qsTr("Import")
        onActivated: page.model.confirm()
    }

    Sheet {
        id: roles

        property int column
        property string role

        function ask(tapped: int, name: string, current: string): void {
            column = tapped;
            role = current;
            title = qsTr("What is “%1”?").arg(name);
            open();
        }

        Repeater {
            model: page.model.texts.roleNames
            delegate: RadioCard {
                required property int index
                required property string modelData

                objectName: "role:" + modelData
                title: modelData
                on: modelData === roles.role
                guarded: true
                onActivated: {
                    roles.close();
                    page.model.setRole(roles.column, index);
                }
            }
        }
    }
}
