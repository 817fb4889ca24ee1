import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// One of the sender's players, and who they are here.
Tappable {
    id: line

    required property whoRow row

    objectName: "who:" + row.player.name
    text: Words.spoken([row.player.name, row.here])
    horizontalPadding: 4
    Layout.fillWidth: true

    contentItem: HBox {
        spacing: 10

        Disc {
            initial: line.row.player.disc
            colour: line.row.player.colour
        }
        Paragraph {
            text: line.row.player.name
            font.weight: Font.Medium
            Layout.preferredWidth: 1
        }
        Paragraph {
            text: line.row.here
            color: Theme.inkMuted
            font.pixelSize: Theme.small
            horizontalAlignment: Text.AlignRight
            Layout.preferredWidth: 1
        }
        Rectangle {
            implicitWidth: 22
            implicitHeight: 22
            radius: 11
            color: line.row.isNew ? Theme.tonal : Theme.primary

            Icon {
                anchors.centerIn: parent
                name: line.row.isNew ? "plus" : "check"
                color: line.row.isNew ? Theme.ink : Theme.inkOnPrimary
                size: 14
            }
        }
    }
}
