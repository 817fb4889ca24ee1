import QtQuick
import QtQuick.Layouts
import Remi

// The keyboard has these keys itself, so Tab passes them by.
Tappable {
    id: key

    property string iconName
    property string face: text
    property int faceSize: Theme.headline
    property bool tonal: false

    fill: tonal ? Theme.tonal : Theme.surface
    edge: tonal ? "transparent" : Theme.line
    focusPolicy: Qt.NoFocus
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    Layout.minimumHeight: Theme.touch

    Figure {
        anchors.fill: parent
        visible: key.iconName === ""
        text: key.face
        color: key.ink
        font.pixelSize: key.faceSize
        leftPadding: 4
        rightPadding: 4
        Accessible.ignored: true
    }
    Icon {
        anchors.centerIn: parent
        name: key.iconName
        color: key.ink
    }
}
