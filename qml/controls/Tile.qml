import QtQuick
import QtQuick.Layouts
import Remi

// A column of things on a card of their own.
Rectangle {
    id: tile

    default property alias content: column.data
    property alias spacing: column.spacing
    property int padding: 12

    implicitHeight: column.implicitHeight + 2 * padding
    radius: Theme.tileRadius
    color: Theme.surface
    border.color: Theme.line
    Layout.fillWidth: true

    VBox {
        id: column
        x: tile.padding
        y: tile.padding
        width: tile.width - 2 * tile.padding
        spacing: 8
    }
}
