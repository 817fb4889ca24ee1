pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// One round's contract and deal, built by tapping.
Tile {
    id: editor

    required property ContractsModel contracts
    required property contractLine row
    required property int round

    // The round is now at this index, or with -1 is gone.
    signal moved(int to)

    function move(step: int): void {
        contracts.move(round, step);
        moved(round + step);
    }

    padding: 8
    spacing: 4
    border.width: 2
    border.color: Theme.primary

    HBox {
        spacing: 0

        Paragraph {
            objectName: "contractWords"
            text: (editor.round + 1) + "  " + editor.row.words
            leftPadding: 4
            font.weight: Font.Medium
        }
        IconButton {
            objectName: "roundUp"
            enabled: editor.round > 0
            iconName: "up"
            text: qsTr("Play it one round earlier")
            ink: Theme.inkMuted
            guarded: true
            onActivated: editor.move(-1)
        }
        IconButton {
            objectName: "removeRound"
            enabled: editor.contracts.lines.count > 1
            iconName: "bin"
            text: qsTr("Remove this round")
            ink: Theme.inkMuted
            guarded: true
            onActivated: {
                const round = editor.round;
                const contracts = editor.contracts;
                editor.moved(-1);
                contracts.remove(round);
            }
        }
    }
    Flow {
        id: melds
        visible: editor.row.melds.length > 0
        Layout.fillWidth: true

        Repeater {
            model: editor.row.melds.length
            delegate: Tappable {
                id: meld

                required property int index
                readonly property meldSample sample: editor.row.meldAt(index)

                objectName: "sample" + index
                text: sample.words
                width: Math.max(Theme.touch, Math.min(melds.width, cards.implicitWidth + 10))
                height: 56
                radius: Theme.fieldRadius
                onActivated: menu.open()

                CardRow {
                    id: cards
                    x: 4
                    y: 12
                    width: meld.width - 10
                    codes: meld.sample.cards
                    largest: 26
                    edge: Theme.outline
                }
                Rectangle {
                    x: meld.width - 20
                    y: 2
                    width: 18
                    height: 18
                    radius: 9
                    color: Theme.inkMuted

                    Icon {
                        anchors.centerIn: parent
                        name: "down"
                        color: Theme.surface
                        size: 14
                    }
                }
                OnDemand {
                    id: menu
                    sourceComponent: Sheet {
                        id: sheet
                        title: meld.sample.words

                        MenuRow {
                            objectName: "growMeld"
                            visible: meld.sample.canGrow
                            menu: sheet
                            iconName: "plus"
                            text: qsTr("One card more")
                            onChosen: editor.contracts.resizeMeld(editor.round, meld.index, 1)
                        }
                        MenuRow {
                            visible: meld.sample.canShrink
                            menu: sheet
                            iconName: "minus"
                            text: qsTr("One card fewer")
                            onChosen: editor.contracts.resizeMeld(editor.round, meld.index, -1)
                        }
                        MenuRow {
                            objectName: "removeMeld"
                            menu: sheet
                            iconName: "close"
                            text: qsTr("Remove")
                            onChosen: editor.contracts.removeMeld(editor.round, meld.index)
                        }
                    }
                }
            }
        }
    }
    GridBox {
        columns: editor.width > 320 * Theme.textScale ? 3 : 2
        columnSpacing: Theme.keyGap
        rowSpacing: Theme.keyGap

        Repeater {
            model: [qsTr("Set", "of cards"), qsTr("Run")]
            delegate: AppButton {
                required property int index
                required property string modelData

                objectName: index === 0 ? "addSet" : "addRun"
                enabled: editor.row.hasRoom
                kind: AppButton.Tonal
                iconName: "plus"
                iconSize: 16
                text: modelData
                smallestText: 11
                horizontalPadding: 4
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                onActivated: editor.contracts.addMeld(editor.round, index === 1)
            }
        }
        Rectangle {
            implicitWidth: 2 * Theme.touch + 44 * Theme.textScale
            implicitHeight: Math.max(Theme.touch, deal.implicitHeight)
            radius: Theme.buttonRadius
            color: "transparent"
            border.color: Theme.outline
            Layout.columnSpan: editor.width > 320 * Theme.textScale ? 1 : 2
            Layout.fillWidth: Layout.columnSpan > 1

            IconButton {
                objectName: "dealFewer"
                anchors.verticalCenter: parent.verticalCenter
                iconName: "minus"
                text: qsTr("Deal one card fewer")
                ink: Theme.ink
                onActivated: editor.contracts.changeDeal(editor.round, -1)
            }
            Column {
                id: deal
                anchors.centerIn: parent
                spacing: -2

                AppLabel {
                    objectName: "dealt"
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: editor.row.deal.toString()
                    font.weight: Font.Bold
                }
                Caption {
                    text: qsTr("cards")
                }
            }
            IconButton {
                objectName: "dealMore"
                anchors.verticalCenter: parent.verticalCenter
                anchors.right: parent.right
                iconName: "plus"
                text: qsTr("Deal one card more")
                ink: Theme.ink
                onActivated: editor.contracts.changeDeal(editor.round, 1)
            }
        }
    }
    AppSwitch {
        objectName: "allCards"
        text: qsTr("Every card must go down")
        textSize: Theme.small
        on: editor.row.allCards
        Layout.fillWidth: true
        onActivated: editor.contracts.setAllCards(editor.round, !on)
    }
}
