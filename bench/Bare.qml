import QtQuick
import QtQuick.Controls.Material

ApplicationWindow {
    visible: true

    Button {
        anchors.centerIn: parent
        text: "Tap"
    }
}
