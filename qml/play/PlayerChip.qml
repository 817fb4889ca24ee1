import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A known player, to be tapped into a seat.
Tappable {
    id: chip

    required property seatChoice row
    readonly property bool chosen: row.seatNumber > 0
    // A chosen player's disc shows their seat.
    property bool numbered: true

    objectName: "player:" + row.player.name
    text: row.player.name
    fill: Theme.surface
    edge: chosen ? Theme.player(row.player.colour) : Theme.line
    edgeWidth: chosen ? 2 : 1
    horizontalPadding: 10
    Layout.fillWidth: true
    Layout.preferredWidth: 1
    Accessible.role: Accessible.CheckBox
    checkable: true
    on: chosen

    contentItem: HBox {
        spacing: 8

        Disc {
            initial: chip.chosen && chip.numbered ? chip.row.seatNumber.toString() : chip.row.player.initial
            colour: chip.row.player.colour
            hollow: !chip.chosen && chip.numbered
        }
        AppLabel {
            text: chip.row.player.name
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        Icon {
            visible: chip.chosen
            name: "check"
            color: Theme.primary
            size: 18
        }
    }
}
