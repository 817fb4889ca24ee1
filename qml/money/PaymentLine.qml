import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Who pays whom, how the sum comes about, and the sum.
HBox {
    id: line

    required property paymentRow row
    property string namePrefix: "payment"

    objectName: namePrefix + ":" + row.sentence + " " + row.amount
    spacing: 8

    Disc {
        initial: line.row.player.disc
        colour: line.row.player.colour
        size: 22
    }
    Paragraph {
        text: line.row.sentence
        font.pixelSize: 15 * Theme.figureScale
        Layout.preferredWidth: 1
    }
    Caption {
        visible: text !== "" && Theme.textScale < 1.5
        text: line.row.working
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignRight
        Layout.maximumWidth: 110 * Theme.textScale
    }
    AppLabel {
        text: line.row.amount
        horizontalAlignment: Text.AlignRight
        font.pixelSize: Theme.score
        font.weight: Font.Bold
        Layout.minimumWidth: 48
    }
}
