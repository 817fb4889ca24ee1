pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property PaperGameModel model

    pageModel: model
    title: qsTr("A game from paper")
    subtitle: qsTr("The final totals are enough")

    PageScroll {
        spacing: 12

        Heading {
            text: qsTr("Who played?")
            leftPadding: 4
        }
        PlayerPicker {
            id: picker
            roster: page.model.roster
        }
        Heading {
            visible: page.model.roster.chosen.length > 0
            text: qsTr("Their totals")
            leftPadding: 4
        }
        GridBox {
            visible: page.model.roster.chosen.length > 0
            columns: Math.max(1, Math.floor(picker.width / (104 * Theme.textScale)))
            columnSpacing: 8
            rowSpacing: 8

            Repeater {
                model: page.model.roster.chosen
                delegate: AppField {
                    required property string modelData

                    objectName: "paperTotal:" + modelData
                    label: modelData
                    text: page.model.totalOf(modelData)
                    inputMethodHints: Qt.ImhFormattedNumbersOnly
                    Layout.preferredWidth: 1
                    Layout.alignment: Qt.AlignBottom
                    onEdited: typed => page.model.setTotal(modelData, typed)
                }
            }
        }
        VBox {
            spacing: 0

            Fold {
                objectName: "rules"
                label: qsTr("Game")
                value: page.model.ruleSets[page.model.ruleSet] ?? ""

                Choice {
                    namePrefix: "rules"
                    options: page.model.ruleSets
                    current: page.model.ruleSet
                    onChosen: index => page.model.ruleSet = index
                }
            }
            Fold {
                objectName: "title"
                label: qsTr("Title")
                value: page.model.title

                AppField {
                    objectName: "paperTitle"
                    label: qsTr("A title, such as Sunday at the cabin")
                    onEdited: typed => page.model.title = typed
                }
            }
        }
        DateField {
            fieldName: "paperDate"
            label: qsTr("When was it played?")
            text: page.model.date
            onEdited: typed => page.model.date = typed
        }
    }
    MainButton {
        objectName: "addPaperGame"
        enabled: picker.count >= 2
        text: qsTr("Add it to the history")
        onActivated: if (page.model.roster.addTyped()) page.model.save()
    }
}
