pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shows what an early end does to the totals and the prizes, before anything ends.
Sheet {
    id: sheet

    required property ScoringModel scoring
    property endPreview preview

    title: qsTr("End the night now?")
    onAboutToShow: preview = scoring.endPreview()
    footer: [
        AppButton {
            objectName: "promptCancel"
            kind: AppButton.Tonal
            text: qsTranslate("ThisGameSheet", "Play on")
            Layout.fillWidth: true
            Layout.preferredWidth: 2
            onActivated: sheet.close()
        },
        AppButton {
            objectName: "promptConfirm"
            iconName: "flag"
            text: qsTr("End the night")
            guarded: true
            Layout.fillWidth: true
            Layout.preferredWidth: 3
            onActivated: {
                sheet.close();
                sheet.scoring.endEarly();
            }
        }
    ]

    Connections {
        target: sheet.scoring

        // A phone may report a table while this is open.
        function onGameChanged(): void {
            if (sheet.visible)
                sheet.preview = sheet.scoring.endPreview();
        }
    }
    Tile {
        color: Theme.alertWash
        border.width: 0
        padding: 10

        HBox {
            spacing: 10

            Icon {
                name: "history"
                color: Theme.alert
            }
            VBox {
                spacing: 0

                Paragraph {
                    objectName: "endWarning"
                    text: sheet.preview.warning
                    color: Theme.alert
                    font.weight: Font.DemiBold
                }
                Paragraph {
                    objectName: "endRule"
                    text: sheet.preview.rule
                    font.pixelSize: Theme.small
                }
            }
        }
        GridBox {
            visible: sheet.preview.filled.length > 0
            columns: Math.max(1, Math.min(sheet.preview.filled.length, Theme.textScale > 1.25 ? 2 : 4))
            columnSpacing: 6
            rowSpacing: 6

            Repeater {
                model: sheet.preview.filled
                delegate: Rectangle {
                    id: card

                    required property endLine modelData

                    implicitHeight: sums.height + 16
                    radius: Theme.buttonRadius
                    color: Theme.surface
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1

                    Column {
                        id: sums
                        x: 4
                        y: 8

                        AppLabel {
                            width: card.width - 8
                            text: card.modelData.name
                            horizontalAlignment: Text.AlignHCenter
                            font.pixelSize: Theme.small
                        }
                        Figure {
                            width: card.width - 8
                            text: card.modelData.detail
                            color: Theme.inkMuted
                            font.pixelSize: Theme.caption
                            font.weight: Font.Normal
                        }
                        Figure {
                            objectName: "ends:" + card.modelData.name
                            width: card.width - 8
                            text: card.modelData.figure
                            font.weight: Font.Bold
                        }
                    }
                }
            }
        }
        Caption {
            visible: text !== ""
            text: sheet.preview.moreFilled
        }
    }
    Paragraph {
        objectName: "unplayed"
        visible: text !== ""
        text: sheet.preview.unplayed
        color: Theme.alert
        font.pixelSize: Theme.small
        padding: 4
    }
    SectionLabel {
        text: sheet.preview.places.length > 0 ? qsTr("The night would end like this") : qsTr("Nobody would have a place")
        Layout.topMargin: 8
    }
    Repeater {
        model: sheet.preview.places
        delegate: Rectangle {
            id: line

            required property endLine modelData
            readonly property bool wins: modelData.place === 1

            implicitHeight: Math.max(Theme.touch, parts.implicitHeight + 8)
            radius: Theme.buttonRadius
            color: wins ? Theme.goldWash : "transparent"
            Layout.fillWidth: true

            HBox {
                id: parts
                anchors.fill: parent
                anchors.leftMargin: 6
                anchors.rightMargin: 10
                spacing: 8

                Figure {
                    text: line.wins ? "" : line.modelData.place.toString()
                    color: Theme.inkMuted
                    font.pixelSize: Theme.small
                    Layout.preferredWidth: 20 * Theme.figureScale

                    Icon {
                        anchors.centerIn: parent
                        name: line.wins ? "crown" : ""
                        color: Theme.goldInk
                        size: 18
                    }
                }
                Disc {
                    initial: line.modelData.initial
                    colour: -1
                }
                VBox {
                    spacing: 0

                    Paragraph {
                        text: line.modelData.name
                        font.weight: Font.Medium
                    }
                    Paragraph {
                        text: line.modelData.detail
                        color: Theme.inkMuted
                        font.pixelSize: Theme.caption
                    }
                }
                AppLabel {
                    objectName: "wouldGet:" + line.modelData.name
                    text: line.modelData.figure
                    font.pixelSize: Theme.score
                    font.weight: Font.Bold
                }
            }
        }
    }
    Paragraph {
        text: qsTr("Undo opens the night again")
        color: Theme.inkMuted
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.caption
        padding: 4
    }
}
