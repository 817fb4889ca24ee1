import QtQuick
import Remi

Heading {
    color: Theme.inkMuted
    font.pixelSize: Theme.caption
    font.weight: Font.Medium
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 0.8
    leftPadding: 4
}
