import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// One answer to a question, with what it does to the winner and the money.
RadioTile {
    id: card

    required property optionRow option
    readonly property bool isBrief: option.value.length <= 8

    component Outcome: HBox {
        id: line

        required property string iconName
        required property string text
        property color tint: Theme.inkMuted

        visible: text !== ""
        spacing: 8

        Icon {
            name: line.iconName
            color: line.tint
            size: 16
        }
        Paragraph {
            text: line.text
            font.pixelSize: Theme.small
        }
    }

    text: Words.spoken([option.value, option.side, option.result, option.money])
    verticalPadding: 10
    radius: Theme.tileRadius

    contentItem: HBox {
        spacing: 12

        RadioMark {
            on: card.on
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: 3
        }
        VBox {
            spacing: 4

            GridBox {
                columns: card.isBrief && Theme.textScale < 1.5 ? 2 : 1
                columnSpacing: 8
                rowSpacing: 0

                Paragraph {
                    text: card.option.value
                    font.pixelSize: card.isBrief ? Theme.headline : Theme.body
                    font.weight: Font.Bold
                    Layout.fillWidth: !card.isBrief || card.option.side === ""
                    Layout.alignment: Qt.AlignBaseline
                }
                Paragraph {
                    visible: text !== ""
                    text: card.option.side
                    font.pixelSize: Theme.small
                    font.weight: Font.Medium
                    Layout.alignment: Qt.AlignBaseline
                }
            }
            Outcome {
                iconName: "crown"
                tint: Theme.goldInk
                text: card.option.result
            }
            Outcome {
                iconName: "money"
                text: card.option.money
            }
        }
    }
}
