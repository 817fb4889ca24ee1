pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PlaceFrame {
    id: page

    required property HomeModel model
    readonly property bool sideBySide: width >= 600 && width > height

    pageModel: model
    title: railed && !low ? qsTranslate("PlaceBar", "Play") : qsTr("Remi")
    iconName: railed && !low ? "" : "spade"

    actions: [
        AppButton {
            objectName: "receive"
            kind: AppButton.OnFelt
            fill: Theme.feltRaised
            iconName: "scan"
            text: page.width >= 150 + 200 * Theme.textScale ? qsTr("Receive") : ""
            textSize: Theme.small
            Accessible.name: qsTr("Receive")
            onActivated: page.model.navigator.open(Page.Receive)
        },
        IconButton {
            objectName: "settings"
            visible: !page.railed
            iconName: "settings"
            text: qsTr("Settings")
            onActivated: page.model.navigator.open(Page.Settings)
        }
    ]

    GridBox {
        id: grid
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, 1160)
        height: parent.height
        columns: page.sideBySide ? 2 : 1
        rowSpacing: 0
        columnSpacing: page.wide ? 16 : 0

        ScrollArea {
            id: felt

            readonly property bool idle: page.model.running.count === 0 && page.model.backupAdvice === ""

            visible: !idle || welcome.active
            sideMargin: page.wide ? 0 : Theme.controlMargin
            spacing: 8
            Layout.fillWidth: true
            Layout.fillHeight: page.sideBySide
            Layout.preferredWidth: 45
            Layout.maximumHeight: page.sideBySide ? Infinity : grid.height * (idle ? 0.45 : 0.42)
            Layout.bottomMargin: Theme.controlMargin

            AppButton {
                objectName: "backUp"
                visible: text !== ""
                kind: AppButton.Bright
                iconName: "share"
                text: page.model.backupAdvice
                Layout.fillWidth: true
                onActivated: page.model.backUp()
            }
            Repeater {
                model: page.model.running
                delegate: RunningGame {
                    required property int index

                    objectName: "continue" + row.gameId
                    showsTotals: index === 0 || page.wide
                    onActivated: page.model.navigator.openGame(row.gameId)
                }
            }
            Slot {
                id: welcome

                // On a phone it takes only what the choices under it can spare.
                readonly property real room: page.sideBySide ? grid.height - Theme.controlMargin
                                                             : Math.min(grid.height * 0.45, grid.height - (page.model.firstStart ? 310 : 440) * Theme.figureScale)

                visible: active
                active: felt.idle && room >= 76 * Theme.textScale
                Layout.fillWidth: true
                sourceComponent: Welcome {
                    room: welcome.room
                    firstStart: page.model.firstStart
                }
            }
        }
        Paper {
            bleeds: !page.wide
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 55
            // With felt all round it, the paper is no larger than what is on it.
            Layout.maximumHeight: page.wide && page.sideBySide ? choices.implicitHeight + 16 : Infinity
            Layout.alignment: felt.idle ? Qt.AlignVCenter : Qt.AlignTop

            StartChoices {
                id: choices
                anchors.fill: parent
                anchors.margins: page.wide ? 8 : 0
                anchors.topMargin: page.wide ? 8 : 4
                home: page.model
                large: page.wide && page.height >= 720 * Theme.figureScale && page.model.mainGames.count <= 2 && (page.sideBySide || felt.idle)
            }
        }
    }
}
