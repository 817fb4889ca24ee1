pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Asks which game a sheet is of, and suggests one.
Tile {
    id: tile

    required property ImportModel preview
    readonly property bool suggested: preview.rules === preview.suggestedRules

    VBox {
        spacing: 2

        Paragraph {
            text: qsTr("Which game is this?")
            font.pixelSize: Theme.title
            font.weight: Font.DemiBold
        }
        Paragraph {
            objectName: "reason"
            visible: tile.suggested && text !== ""
            text: tile.preview.texts.reason
            color: Theme.inkMuted
            font.pixelSize: Theme.small
        }
    }
    GridBox {
        columns: Theme.textScale > 1.4 ? 1 : 2
        columnSpacing: 8

        Tappable {
            id: chosen

            readonly property string name: tile.preview.rulesNames[tile.preview.rules] ?? ""

            objectName: "chosenGame"
            implicitHeight: Math.max(Theme.touch, Theme.body + Theme.caption + 20)
            text: name + (tile.suggested ? ", " + remark.text : "")
            edge: Theme.primary
            edgeWidth: 2
            Layout.fillWidth: true
            onActivated: others.open()

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                x: 10
                name: "check"
                color: Theme.primary
                size: 20
            }
            Column {
                anchors.verticalCenter: parent.verticalCenter
                x: 38

                Figure {
                    width: chosen.width - 44
                    text: chosen.name
                    horizontalAlignment: Text.AlignLeft
                    font.pixelSize: Theme.body
                    Accessible.ignored: true
                }
                Caption {
                    id: remark
                    visible: tile.suggested
                    text: qsTr("Suggested")
                    Accessible.ignored: true
                }
            }
        }
        DropButton {
            objectName: "otherGame"
            text: qsTr("Another")
            onActivated: others.open()
        }
    }
    OnDemand {
        id: others
        sourceComponent: Sheet {
            id: sheet
            title: qsTr("Which game is this?")

            Choice {
                namePrefix: "rules"
                options: tile.preview.rulesNames
                current: tile.preview.rules
                onChosen: index => {
                    sheet.close();
                    tile.preview.rules = index;
                }
            }
        }
    }
}
