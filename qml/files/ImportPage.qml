import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property ImportModel model

    // The label of the control that would settle the refusal.
    readonly property string askedLabel: {
        for (const control of [sheet, rules, numbers, unnumbered, dates, letters, players, gameColumn]) {
            if (control.asked)
                return control.label;
        }
        return "";
    }

    component Option: Fold {
        id: option

        required property list<string> options
        required property int current
        required property bool asked

        signal chosen(int index)

        value: options[current] ?? ""
        onAskedChanged: open = open || asked

        Choice {
            namePrefix: option.objectName
            options: option.options
            current: option.current
            onChosen: index => option.chosen(index)
        }
    }

    pageModel: model
    title: qsTr("Import")
    subtitle: model.source

    JobBar {
        job: page.model.job
    }
    PageScroll {
        Paragraph {
            objectName: "understood"
            visible: text !== ""
            text: page.model.summary
            font.weight: Font.Medium
            padding: 4
        }
        DoubtNote {
            text: page.model.problem + (page.askedLabel === "" ? "" : " " + qsTr("Answer under “%1” below.").arg(page.askedLabel))
        }
        PaymentList {
            objectName: "total"
            title: qsTr("Totals")
            payments: page.model.totals
        }
        SectionLabel {
            text: qsTr("If that is not right")
            Layout.topMargin: 8
        }
        VBox {
            spacing: 0

            Option {
                id: sheet
                objectName: "sheet"
                visible: page.model.sheetNames.length > 2 || asked
                asked: page.model.asked === ImportModel.Sheet
                label: qsTr("Sheet in the workbook")
                options: page.model.sheetNames
                current: page.model.sheet
                onChosen: index => page.model.sheet = index
            }
            Option {
                id: rules
                objectName: "rules"
                asked: page.model.asked === ImportModel.Rules
                label: qsTr("Game")
                options: page.model.rulesNames
                current: page.model.rules
                onChosen: index => page.model.rules = index
            }
            Option {
                id: numbers
                objectName: "numbers"
                asked: page.model.asked === ImportModel.Numbers
                label: qsTr("The numbers")
                options: [qsTr("Automatic"), qsTr("Round scores"), qsTr("Running totals")]
                current: page.model.numbers
                onChosen: index => page.model.numbers = index
            }
            Option {
                id: unnumbered
                objectName: "unnumbered"
                asked: page.model.asked === ImportModel.UnnumberedRows
                label: qsTr("With no round number")
                options: [qsTr("Automatic"), qsTr("Count as a round"), qsTr("Leave out")]
                current: page.model.unnumbered
                onChosen: index => page.model.unnumbered = index
            }
            Option {
                id: dates
                asked: page.model.asked === ImportModel.Dates
                label: qsTr("Dates")
                options: [qsTr("Automatic"), qsTr("Day first"), qsTr("Month first")]
                current: page.model.dateOrder
                onChosen: index => page.model.dateOrder = index
            }
            Option {
                id: letters
                asked: page.model.asked === ImportModel.Letters
                label: qsTr("Letters")
                options: [qsTr("Automatic"), qsTr("Norwegian"), qsTr("Romanian")]
                current: page.model.encoding
                onChosen: index => page.model.encoding = index
            }
        }
        AppField {
            id: players

            readonly property bool asked: page.model.asked === ImportModel.Players

            objectName: "playerColumns"
            label: qsTr("The players' columns, with commas between")
            placeholder: qsTr("Automatic")
            text: page.model.players
            onEdited: typed => page.model.players = typed
        }
        AppField {
            id: gameColumn

            readonly property bool asked: page.model.asked === ImportModel.GameColumn

            label: qsTr("The column that changes with each game")
            placeholder: qsTr("Automatic")
            text: page.model.gameColumn
            onEdited: typed => page.model.gameColumn = typed
        }
    }
    MainButton {
        objectName: "confirmImport"
        enabled: page.model.ready && !page.model.job.running
        text: qsTr("Import")
        onActivated: page.model.confirm()
    }
}
