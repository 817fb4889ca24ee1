import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A game under way, with its totals. The whole tile takes the tap.
Tappable {
    id: tile

    required property gameRow row
    property bool showsTotals: true
    readonly property string sentText: qsTr("Sent to another phone")

    text: qsTr("Continue") + ": " + row.rulesName + ", " + row.status + (row.sent ? ". " + sentText : "")
    fill: Theme.feltRaised
    ink: Theme.feltInk
    radius: Theme.tileRadius
    padding: 12
    guarded: true
    Layout.fillWidth: true

    contentItem: VBox {
        spacing: 10

        HBox {
            VBox {
                spacing: 2
                Layout.leftMargin: 4

                Heading {
                    text: tile.row.rulesName
                    color: Theme.feltInk
                }
                Caption {
                    text: tile.row.status
                    color: Theme.feltInkMuted
                    font.pixelSize: Theme.small
                    Layout.fillWidth: true
                }
            }
            AppLabel {
                visible: tile.width > 300 * Theme.textScale
                text: qsTr("Continue")
                color: Theme.felt
                padding: 14
                Accessible.ignored: true
                background: Rectangle {
                    radius: Theme.buttonRadius
                    color: Theme.feltInk
                }
            }
            Icon {
                visible: tile.width <= 300 * Theme.textScale
                name: "right"
                color: Theme.feltInk
            }
        }
        Standings {
            visible: tile.showsTotals
            players: tile.row.players
            brief: true
        }
        HBox {
            visible: tile.row.sent
            spacing: 6
            Layout.leftMargin: 4

            Icon {
                name: "phone"
                color: Theme.feltInkMuted
                size: 16
            }
            Caption {
                objectName: "sentAway"
                text: tile.sentText
                color: Theme.feltInkMuted
                Layout.fillWidth: true
            }
        }
    }
}
