import QtQuick
import QtQuick.Templates as T
import Remi

// All text goes through this, so that a name such as <b> is never read as markup.
T.Label {
    textFormat: Text.PlainText
    elide: Text.ElideRight
    // Enlarged text goes back toward its usual size before it is cut short.
    fontSizeMode: Theme.textScale > 1 ? Text.HorizontalFit : Text.FixedSize
    minimumPixelSize: font.pixelSize / Theme.textScale
    verticalAlignment: Text.AlignVCenter
    color: Theme.ink
    font.pixelSize: Theme.body
    font.weight: Font.Medium
}
