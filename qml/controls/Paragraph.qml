import QtQuick
import QtQuick.Layouts
import Remi

AppLabel {
    wrapMode: Text.Wrap
    elide: Text.ElideNone
    fontSizeMode: Text.FixedSize
    font.weight: Font.Normal
    Layout.fillWidth: true
}
