pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Asks whether someone whose name is nearly that of a player here is that player.
VBox {
    id: doubt

    required property whoRow row

    signal answered(string name)

    spacing: 8
    Layout.topMargin: 8

    Heading {
        text: qsTr("Who is %1?").arg(doubt.row.player.name)
        font.pixelSize: Theme.body
        wrapMode: Text.Wrap
        leftPadding: 4
    }
    GridBox {
        columns: doubt.width < 280 * Theme.textScale ? 1 : 2
        rowSpacing: 8
        columnSpacing: 8

        Repeater {
            model: 2
            delegate: RadioTile {
                id: card

                required property int index
                readonly property bool ours: index === 0
                readonly property string title: ours ? qsTr("Your %1").arg(doubt.row.suggested.name) : qsTr("Someone new")
                readonly property string detail: ours ? doubt.row.suggestedDetail : qsTr("Added as %1").arg(doubt.row.player.name)

                objectName: (ours ? "ours:" : "new:") + doubt.row.player.name
                text: Words.spoken([title, detail])
                on: doubt.row.answered && doubt.row.isNew !== ours
                radius: Theme.tileRadius
                verticalPadding: 10
                Layout.preferredWidth: 1
                Layout.fillHeight: true
                onActivated: doubt.answered(ours ? doubt.row.suggested.name : doubt.row.player.name)

                contentItem: VBox {
                    spacing: 0

                    HBox {
                        Layout.bottomMargin: 6

                        Disc {
                            initial: card.ours ? doubt.row.suggested.disc : "+"
                            colour: doubt.row.suggested.colour
                            hollow: !card.ours
                        }
                        Item {
                            Layout.fillWidth: true
                        }
                        RadioMark {
                            on: card.on
                        }
                    }
                    Paragraph {
                        text: card.title
                        font.weight: Font.Medium
                    }
                    Paragraph {
                        text: card.detail
                        color: Theme.inkMuted
                        font.pixelSize: Theme.caption
                        Layout.fillHeight: true
                    }
                }
            }
        }
    }
}
