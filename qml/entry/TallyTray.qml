pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The cards of the active field, and the question when a meld has more than one worth.
VBox {
    id: tray

    required property EntryModel entry

    spacing: Theme.keyGap

    SideScroll {
        visible: tray.entry.tally.options.length > 0
        followsEnd: false
        spacing: Theme.keyGap

        AppLabel {
            height: Theme.touch
            leftPadding: 4
            text: qsTr("Which?")
            color: Theme.goldInk
            font.pixelSize: Theme.small
        }
        Repeater {
            model: tray.entry.tally.options.length
            delegate: AppButton {
                required property int index

                objectName: "reading" + index
                text: tray.entry.tally.options[index] ?? ""
                kind: index === tray.entry.tally.chosenOption ? AppButton.Primary : AppButton.Tonal
                checkable: true
                on: index === tray.entry.tally.chosenOption
                Accessible.role: Accessible.RadioButton
                onActivated: tray.entry.pressAt(EntryKey.Reading, -1, index)
            }
        }
    }
    Paragraph {
        visible: tray.entry.tally.empty
        text: tray.entry.tally.melding ? qsTr("Tap in one meld, or cards laid off. Then New meld.") : qsTr("Tap each card in the hand.")
        color: Theme.inkMuted
        font.pixelSize: Theme.small
        leftPadding: 4
        Layout.minimumHeight: 56
    }
    SideScroll {
        visible: !tray.entry.tally.empty
        spacing: 12

        Repeater {
            model: tray.entry.cardGroups
            delegate: Row {
                id: group

                required property int index
                required property groupRow row

                Repeater {
                    model: group.row.cards
                    delegate: TappedCard {
                        required property int index
                        required property cardCode modelData

                        code: modelData.code
                        objectName: "tapped" + group.index + ":" + index
                        onActivated: tray.entry.pressAt(EntryKey.RemoveCard, group.index, index)
                    }
                }
                Column {
                    y: (56 - height) / 2
                    visible: group.row.cards.length > 0
                    leftPadding: 4

                    AppLabel {
                        text: group.row.points
                        font.pixelSize: 20
                        font.weight: Font.Bold
                    }
                    Caption {
                        text: group.row.kind
                        font.pixelSize: 12
                    }
                }
                Rectangle {
                    visible: group.row.cards.length === 0
                    width: 40
                    height: 54
                    radius: Theme.cardRadius
                    color: "transparent"
                    border.color: Theme.outline
                }
            }
        }
    }
}
