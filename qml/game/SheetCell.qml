import QtQuick
import Remi
import Remi.ViewModels

// A score that a tap opens for correction.
Tappable {
    id: cell

    required property scoreCell row
    property bool roomy: false
    property bool waiting: false

    text: row.spoken
    enabled: row.editable
    opacity: 1
    radius: Theme.fieldRadius
    guarded: true
    Accessible.ignored: !enabled && row.figure === ""

    SheetFigure {
        anchors.fill: parent
        row: cell.row
        roomy: cell.roomy
        waiting: cell.waiting
    }
}
