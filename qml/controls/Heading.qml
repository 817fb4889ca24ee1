import QtQuick
import QtQuick.Layouts
import Remi

AppLabel {
    font.pixelSize: Theme.title
    font.weight: Font.DemiBold
    Layout.fillWidth: true
    Accessible.role: Accessible.Heading
}
