import QtQuick
import QtQuick.Layouts
import Remi

Rectangle {
    implicitHeight: 1
    color: Theme.line
    Layout.fillWidth: true
}
