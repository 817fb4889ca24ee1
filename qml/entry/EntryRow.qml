pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// One player's fields, with the score and the new total as they stand.
VBox {
    id: row

    required property string name
    required property string initial
    required property int colour
    required property RowModel fields
    required property bool satOut
    required property string adjustment
    required property bool complete
    required property string score
    required property string figure
    required property bool leads
    required property bool fromPhone
    required property string doubt
    required property real fieldsWidth
    required property real resultWidth
    // The name gets a line of its own.
    required property bool stacked
    // The round's score differs from what is typed, and so leads the result.
    required property bool showsScore

    signal fieldTapped(int field)
    signal nameTapped

    spacing: 4

    GridBox {
        columns: row.stacked ? 2 : 3
        columnSpacing: 4
        rowSpacing: 0

        Tappable {
            objectName: "name:" + row.name
            text: qsTr("More for %1").arg(row.name)
            radius: Theme.fieldRadius
            leftPadding: 4
            Layout.fillWidth: true
            Layout.columnSpan: row.stacked ? 2 : 1
            onActivated: row.nameTapped()

            contentItem: HBox {
                spacing: 8

                Disc {
                    initial: row.initial
                    colour: row.colour
                }
                VBox {
                    spacing: 0

                    AppLabel {
                        text: row.name
                        Layout.fillWidth: true
                    }
                    Row {
                        objectName: "sent:" + row.name
                        visible: row.fromPhone
                        spacing: 2
                        clip: true
                        Layout.fillWidth: true

                        Icon {
                            anchors.verticalCenter: parent.verticalCenter
                            name: row.fromPhone ? "phone" : ""
                            color: Theme.primary
                            size: Theme.caption
                        }
                        Caption {
                            text: qsTr("sent")
                            color: Theme.primary
                        }
                    }
                    Caption {
                        visible: row.adjustment !== ""
                        text: qsTr("with %1").arg(row.adjustment)
                        color: Theme.primary
                        Layout.fillWidth: true
                    }
                }
            }
        }
        HBox {
            spacing: 8
            Layout.fillWidth: row.stacked
            Layout.preferredWidth: row.fieldsWidth

            Repeater {
                model: row.fields
                delegate: NumberField {
                    required property int field

                    objectName: "field:" + row.name + ":" + field
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    onActivated: row.fieldTapped(field)
                }
            }
            AppButton {
                visible: row.satOut
                kind: AppButton.Tonal
                text: qsTr("Sat out")
                textSize: Theme.small
                horizontalPadding: 4
                Layout.fillWidth: true
                onActivated: row.nameTapped()
            }
        }
        Column {
            Layout.preferredWidth: row.resultWidth

            Figure {
                objectName: "result:" + row.name
                width: row.resultWidth
                rightPadding: 7
                text: row.showsScore ? row.score : row.figure
                color: row.complete ? Theme.ink : Theme.inkMuted
                horizontalAlignment: Text.AlignRight
                font.pixelSize: Theme.headline
                font.weight: row.complete ? Font.Bold : Font.Normal

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    x: parent.width - parent.contentWidth - 25
                    visible: row.leads && !row.showsScore && x > -4
                    name: "crown"
                    color: Theme.goldInk
                    size: 14
                }
            }
            Figure {
                visible: row.showsScore && row.score !== ""
                width: row.resultWidth
                rightPadding: 7
                text: qsTr("total %1").arg(row.figure)
                color: row.leads ? Theme.goldInk : Theme.inkMuted
                horizontalAlignment: Text.AlignRight
                font.pixelSize: Theme.caption
                font.weight: Font.Normal
            }
        }
    }
    DoubtNote {
        text: row.doubt
    }
}
