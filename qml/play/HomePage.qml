pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

Item {
    id: page

    required property HomeModel model
    readonly property bool sideBySide: width >= 600 && width > height
    readonly property bool roomy: sideBySide && height >= 560

    focus: true

    GridBox {
        anchors.centerIn: parent
        width: Math.min(page.width - (page.roomy ? 48 : 0), 1080)
        height: page.roomy ? Math.min(page.height, 620 * Theme.textScale) : page.height
        columns: page.sideBySide ? 2 : 1
        rowSpacing: 0
        columnSpacing: page.roomy ? 12 : 0

        HBox {
            spacing: 8
            Layout.columnSpan: page.sideBySide ? 2 : 1
            Layout.fillHeight: false
            Layout.minimumHeight: page.roomy ? 88 : Theme.bar
            Layout.leftMargin: Theme.textMargin
            Layout.rightMargin: 4

            Icon {
                name: "spade"
                color: Theme.feltInk
                size: page.roomy ? 32 : 24
            }
            Heading {
                text: qsTr("Remi")
                color: Theme.feltInk
                font.pixelSize: page.roomy ? Theme.display : Theme.total
                font.weight: Font.Bold
            }
            IconButton {
                objectName: "referee"
                iconName: "scales"
                text: qsTr("The referee")
                onActivated: page.model.navigator.open(Page.Referee)
            }
            IconButton {
                objectName: "settings"
                iconName: "settings"
                text: qsTr("Settings")
                onActivated: page.model.navigator.open(Page.Settings)
            }
        }
        ScrollArea {
            sideMargin: Theme.controlMargin
            spacing: 12
            Layout.fillWidth: true
            Layout.fillHeight: page.sideBySide
            Layout.preferredWidth: 45
            Layout.maximumHeight: page.sideBySide ? Infinity : page.height * 0.39
            Layout.bottomMargin: Theme.textMargin

            Repeater {
                model: page.model.running
                delegate: RunningGame {
                    required property int index

                    objectName: "continue" + row.gameId
                    showsTotals: index === 0 || page.roomy
                    onActivated: page.model.navigator.openGame(row.gameId)
                }
            }
            AppButton {
                objectName: "backUp"
                visible: text !== ""
                kind: AppButton.Bright
                iconName: "share"
                text: page.model.backupAdvice
                Layout.fillWidth: true
                onActivated: page.model.backUp()
            }
            Paragraph {
                visible: page.model.running.count === 0 && page.model.backupAdvice === ""
                text: page.model.recent.count === 0 ? qsTr("You play the cards. Remi keeps the score. Pick a game to begin.")
                                                    : qsTr("The table is free. Deal another?")
                color: Theme.feltInkMuted
                font.pixelSize: page.roomy ? Theme.headline : Theme.body
                leftPadding: 4
            }
            CardRow {
                visible: page.roomy && page.model.running.count === 0
                codes: ["QH", "KH", "AH", "", "7S", "7H", "7C"]
                largest: 60
                Layout.fillWidth: true
                Layout.margins: 4
                Layout.topMargin: 24
            }
        }
        Paper {
            bleeds: !page.roomy
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 55
            Layout.bottomMargin: page.roomy ? 24 : 0

            StartChoices {
                anchors.fill: parent
                anchors.margins: page.roomy ? 8 : 0
                anchors.topMargin: page.roomy ? 8 : 4
                home: page.model
            }
        }
    }
}
