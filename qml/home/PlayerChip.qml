import QtQuick
import QtQuick.Layouts
import Remi

// A known player, to be tapped into a seat.
Tappable {
    id: chip

    required property string name
    required property string initial
    required property int colour
    // From 1; 0 while not chosen.
    required property int seatNumber
    readonly property bool chosen: seatNumber > 0

    objectName: "player:" + name
    text: name
    fill: Theme.surface
    edge: chosen ? Theme.player(colour) : Theme.line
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
            initial: chip.chosen ? chip.seatNumber.toString() : chip.initial
            colour: chip.colour
            hollow: !chip.chosen
        }
        AppLabel {
            text: chip.name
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
