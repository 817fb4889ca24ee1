import QtQuick
import Remi

// A number shrinks to fit its box, since a cut one would be a wrong one.
AppLabel {
    elide: Text.ElideNone
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: 8
    horizontalAlignment: Text.AlignHCenter
    font.pixelSize: Theme.score
}
