pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// What the cash box holds, and what has yet to change hands.
HBox {
    id: summary

    required property boxTexts texts
    property bool overFelt: true
    readonly property color ink: overFelt ? Theme.feltInk : Theme.ink
    readonly property color mutedInk: overFelt ? Theme.feltInkMuted : Theme.inkMuted

    spacing: 12

    VBox {
        spacing: 0
        Layout.preferredWidth: 4

        Caption {
            text: qsTr("In the box now")
            color: summary.mutedInk
            font.pixelSize: Theme.small
            Layout.fillWidth: true
        }
        Figure {
            objectName: "leftInBox"
            text: summary.texts.held
            color: summary.ink
            horizontalAlignment: Text.AlignLeft
            font.pixelSize: 30 * Theme.figureScale
            font.weight: Font.Bold
            Layout.fillWidth: true
        }
    }
    Tile {
        padding: 8
        spacing: 2
        color: summary.overFelt ? Theme.feltRaised : Theme.tonal
        border.width: 0
        Layout.preferredWidth: 6

        Repeater {
            model: [qsTr("Still to come in"), qsTr("Still to pay out")]
            delegate: HBox {
                id: line

                required property int index
                required property string modelData

                spacing: 6

                Figure {
                    text: line.modelData
                    color: summary.mutedInk
                    horizontalAlignment: Text.AlignLeft
                    font.pixelSize: 13 * Theme.figureScale
                    font.weight: Font.Normal
                    Layout.fillWidth: true
                }
                AppLabel {
                    objectName: line.index === 0 ? "toComeIn" : "toPayOut"
                    text: line.index === 0 ? summary.texts.toComeIn : summary.texts.toPayOut
                    color: summary.ink
                    font.pixelSize: 15 * Theme.figureScale
                    font.weight: Font.Bold
                }
            }
        }
    }
}
