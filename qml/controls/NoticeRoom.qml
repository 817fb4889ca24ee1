import QtQuick
import QtQuick.Layouts
import Remi

// A page puts this under its top bar, and the window shows its message there.
Item {
    id: room

    // How far below the page's top the layout that holds this begins.
    property real offset: 0

    implicitHeight: Notices.height
    Layout.fillWidth: true

    Binding {
        target: Notices
        property: "top"
        value: room.offset + room.y
        when: room.visible
        restoreMode: Binding.RestoreNone
    }
}
