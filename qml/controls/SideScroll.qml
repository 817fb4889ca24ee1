import QtQuick
import QtQuick.Layouts

// One line that scrolls sideways, and shows its newest item.
Flickable {
    id: strip

    default property alias content: line.data
    property alias spacing: line.spacing
    property bool followsEnd: true

    implicitHeight: line.implicitHeight
    contentWidth: line.implicitWidth
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.AutoFlickIfNeeded
    Layout.fillWidth: true
    onContentWidthChanged: contentX = followsEnd ? Math.max(0, contentWidth - width) : 0

    Row {
        id: line
    }
}
