pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// One group of tapped cards. A tap on a card takes it away, and a tap on the words has Remi group them another way.
Rectangle {
    id: tile

    required property EntryModel entry
    required property foundRow row
    required property int index

    implicitHeight: line.implicitHeight + 4
    radius: Theme.tileRadius
    color: Theme.surface
    border.color: Theme.line
    Layout.fillWidth: true

    HBox {
        id: line
        x: 4
        y: 2
        width: tile.width - 6
        spacing: 0

        Grid {
            columns: Math.max(1, Math.floor((line.width - (words.visible ? 128 * Theme.figureScale : 0)) / Theme.touch))

            Repeater {
                model: tile.row.cards.length
                delegate: TappedCard {
                    required property int index
                    readonly property int place: tile.row.first + index

                    objectName: "tapped" + place
                    height: 50
                    code: tile.row.codeAt(index)
                    fill: place === tile.entry.tally.askedCard ? Theme.gold : "transparent"
                    onActivated: tile.entry.pressAt(EntryKey.RemoveCard, -1, place)
                }
            }
        }
        Tappable {
            id: words
            objectName: "meld" + tile.index
            visible: tile.row.kind !== ""
            text: qsTr("%1. Group these cards another way").arg(Words.spoken([tile.row.kind, tile.row.note, tile.row.points]))
            horizontalPadding: 8
            Layout.fillWidth: true
            Layout.fillHeight: true
            onActivated: tile.entry.pressAt(EntryKey.Regroup, -1, tile.index)

            contentItem: HBox {
                VBox {
                    spacing: 0
                    Layout.fillHeight: false

                    Paragraph {
                        text: tile.row.kind
                        font.pixelSize: Theme.small
                        font.weight: Font.Medium
                    }
                    Paragraph {
                        visible: text !== ""
                        text: tile.row.note
                        color: Theme.inkMuted
                        font.pixelSize: Theme.caption
                    }
                }
                AppLabel {
                    text: tile.row.points
                    font.pixelSize: Theme.score
                }
            }
        }
    }
}
