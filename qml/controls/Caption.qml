import QtQuick
import Remi

AppLabel {
    color: Theme.inkMuted
    font.pixelSize: Theme.caption
    font.weight: Font.Normal
}
