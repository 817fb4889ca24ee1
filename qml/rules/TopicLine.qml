pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// One topic in the summary of house rules.
Tappable {
    id: line

    required property topicRow row
    // If there are any, they are drawn small under the words.
    property ListModel contracts

    objectName: "topic" + row.topic
    text: row.title + ". " + row.summary
    horizontalPadding: 4
    verticalPadding: 8
    radius: Theme.fieldRadius
    guarded: true
    Layout.fillWidth: true
    contentItem: parts

    VBox {
        id: parts
        spacing: 6

        HBox {
            spacing: 8

            VBox {
                spacing: 1

                Flow {
                    id: head
                    spacing: 8
                    Layout.fillWidth: true

                    AppLabel {
                        width: Math.max(1, Math.min(implicitWidth, head.width))
                        text: line.row.title
                    }
                    Tag {
                        text: line.row.changed ? qsTr("Changed") : ""
                        strong: true
                    }
                }
                Paragraph {
                    text: line.row.summary
                    color: line.row.changed ? Theme.ink : Theme.inkMuted
                    font.pixelSize: Theme.small
                }
            }
            Icon {
                name: "right"
                color: Theme.inkMuted
                size: 20
            }
        }
        Flow {
            visible: line.contracts !== null
            spacing: 6
            Layout.fillWidth: true

            Repeater {
                model: line.contracts
                delegate: MiniContract {}
            }
        }
    }

    Rule {
        y: line.height - 1
        width: line.width
    }
}
