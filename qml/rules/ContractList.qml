pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows each round's contract in cards. A tap opens one round in its place.
PageScroll {
    id: list

    required property ContractsModel contracts
    property int opened: -1

    endMargin: 8
    spacing: 0

    Connections {
        target: list.contracts

        function onAdded(): void {
            list.opened = list.contracts.lines.count - 1;
        }
    }
    HBox {
        Layout.bottomMargin: 4

        SectionLabel {
            text: qsTr("To lay down")
        }
        SectionLabel {
            text: qsTr("Cards dealt")
            horizontalAlignment: Text.AlignRight
            rightPadding: 4
        }
    }
    Repeater {
        model: list.contracts.lines
        delegate: VBox {
            id: line

            required property int index
            required property contractLine row

            spacing: 0

            Tappable {
                objectName: "contract" + (line.index + 1)
                visible: line.index !== list.opened
                text: (line.index + 1) + ". " + line.row.words + ", " + qsTr("%n card(s)", "", line.row.deal)
                horizontalPadding: 4
                verticalPadding: 6
                radius: Theme.fieldRadius
                guarded: true
                Layout.fillWidth: true
                onActivated: list.opened = line.index

                contentItem: HBox {
                    spacing: 8

                    Caption {
                        text: (line.index + 1).toString()
                        font.pixelSize: Theme.small
                        Layout.minimumWidth: 18
                    }
                    CardRow {
                        codes: line.row.cards
                        largest: 24
                        edge: Theme.outline
                        Layout.fillWidth: true
                    }
                    Column {
                        AppLabel {
                            anchors.right: parent.right
                            text: line.row.deal.toString()
                        }
                        Caption {
                            visible: text !== ""
                            text: line.row.was
                        }
                    }
                }
            }
            Rule {
                visible: line.index !== list.opened && line.index + 1 !== list.opened
            }
            Slot {
                id: slot
                active: line.index === list.opened
                visible: active
                Layout.fillWidth: true
                Layout.topMargin: 4
                Layout.bottomMargin: 4
                onHeightChanged: if (active) settle.restart()
                sourceComponent: ContractEditor {
                    contracts: list.contracts
                    row: line.row
                    round: line.index
                    onMoved: to => list.opened = to
                }

                Timer {
                    id: settle
                    interval: 0
                    onTriggered: list.reveal(slot)
                }
            }
        }
    }
}
