pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

Sheet {
    id: sheet

    required property ThisGameModel game

    // Another page is about to open.
    signal leaving
    signal rulesRequested

    title: qsTr("Which game is this?")
    closeText: qsTr("Cancel")
    footer: VBox {
        spacing: 0

        AppButton {
            objectName: "readRules"
            kind: AppButton.Plain
            iconName: "book"
            text: qsTr("Read the rules")
            guarded: true
            Layout.fillWidth: true
            onActivated: {
                sheet.close();
                sheet.leaving();
                sheet.rulesRequested();
            }
        }
        AppButton {
            objectName: "ownRules"
            kind: AppButton.Tonal
            iconName: "pencil"
            text: qsTr("We play it differently")
            guarded: true
            Layout.fillWidth: true
            onActivated: {
                sheet.close();
                sheet.leaving();
                sheet.game.editRules();
            }
        }
    }

    Repeater {
        model: sheet.game.ruleSets.length
        delegate: RadioCard {
            required property int index

            objectName: "rules:" + title
            title: sheet.game.ruleSets[index] ?? ""
            on: index === sheet.game.ruleSet
            guarded: true
            onActivated: if (sheet.game.setRules(index)) sheet.close()
        }
    }
}
