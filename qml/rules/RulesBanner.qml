import QtQuick
import Remi

HBox {
    id: banner

    required property string name
    required property string summary
    required property list<string> emblem

    VBox {
        spacing: 2

        Heading {
            text: banner.name
            color: Theme.feltInk
            font.pixelSize: Theme.headline
            font.weight: Font.Bold
        }
        Paragraph {
            text: banner.summary
            color: Theme.feltInkMuted
            font.pixelSize: Theme.small
        }
    }
    CardFan {
        codes: banner.emblem
    }
}
