pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A player's name, short name and colour, which hold in all their games.
FormSheet {
    id: sheet

    required property SeatsModel seats
    required property seatLine row
    property int colour: 0
    readonly property list<string> colourNames: [qsTr("Blue"), qsTr("Rust"), qsTr("Violet"), qsTr("Teal"), qsTr("Pink"), qsTr("Olive"), qsTr("Brown"), qsTr("Slate")]

    onRowChanged: interrupted = false
    onAboutToShow: {
        if (interrupted)
            return;
        name.text = row.player.name;
        shortName.text = row.ownShortName;
        colour = row.player.colour;
    }
    onSubmitted: if (seats.setDetails(row.player.seat, name.text, shortName.text, colour)) close()

    AppField {
        id: name
        objectName: "fullName"
        label: qsTr("The name, in every game")
        onAccepted: sheet.submitted()
    }
    AppField {
        id: shortName
        objectName: "shortName"
        label: qsTr("A short name, for the score sheet")
        placeholder: sheet.row.ownShortName === "" ? sheet.row.player.shortName : ""
        onAccepted: sheet.submitted()
    }
    GridBox {
        columns: 4
        rowSpacing: 0
        Layout.topMargin: 4

        Repeater {
            model: sheet.colourNames.length
            delegate: Tappable {
                id: swatch

                required property int index

                objectName: "colour" + index
                text: sheet.colourNames[index]
                enabled: sheet.visible && !sheet.seats.isTaken(index, sheet.row.player.seat)
                edge: on ? Theme.primary : "transparent"
                edgeWidth: 2
                checkable: true
                on: index === sheet.colour
                Layout.fillWidth: true
                Accessible.role: Accessible.RadioButton
                onActivated: sheet.colour = index

                Disc {
                    anchors.centerIn: parent
                    initial: swatch.enabled ? sheet.row.player.disc : ""
                    colour: swatch.index
                    size: swatch.enabled ? 36 : 16
                }
            }
        }
    }
}
