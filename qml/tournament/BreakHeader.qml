import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Stands on the felt between two sittings, with the clock that waits.
HBox {
    id: header

    required property TournamentModel director

    spacing: 12

    VBox {
        spacing: 4

        Heading {
            objectName: "break"
            text: qsTr("Sitting %1 is done").arg(header.director.latestStage - 1)
            color: Theme.feltInk
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 14
            font.pixelSize: Theme.score
            font.weight: Font.Bold
        }
        HBox {
            spacing: 8

            RoundPips {
                count: header.director.stagesExpected
                done: header.director.latestStage - 1
                most: 6
            }
            Caption {
                text: qsTr("%1 to go").arg(header.director.stagesExpected - header.director.latestStage + 1)
                color: Theme.feltInkMuted
                font.pixelSize: Theme.small
                Layout.fillWidth: true
            }
        }
    }
    Column {
        visible: header.director.clock.time !== ""

        AppLabel {
            objectName: "clock"
            anchors.right: parent.right
            text: header.director.clock.time
            color: Theme.feltInk
            font.pixelSize: 36
            font.weight: Font.Bold
        }
        Caption {
            anchors.right: parent.right
            text: header.director.clock.caption
            color: Theme.feltInkMuted
            font.pixelSize: 12 * Theme.figureScale
        }
    }
}
