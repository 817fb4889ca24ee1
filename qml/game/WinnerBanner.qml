import QtQuick
import Remi
import Remi.ViewModels

HBox {
    id: banner

    required property string headline
    required property string detail
    property bool won: true
    property bool crowned: won

    spacing: 16

    Rectangle {
        visible: banner.crowned
        implicitWidth: 60
        implicitHeight: 60
        radius: 30
        color: Theme.gold

        Icon {
            anchors.centerIn: parent
            name: "crown"
            color: Theme.inkOnGold
            size: 34
        }
        NumberAnimation on scale {
            from: 0.6
            to: 1
            duration: 2 * Theme.motion
            easing.type: Easing.OutBack
        }
    }
    VBox {
        spacing: 0

        Heading {
            readonly property bool isLong: text.length * 0.55 * Theme.score > banner.width - (banner.crowned ? 76 : 0)

            objectName: "winner"
            text: banner.headline
            color: banner.won ? Theme.gold : Theme.feltInk
            // Two long names take several lines, in smaller letters.
            fontSizeMode: isLong ? Text.FixedSize : Text.HorizontalFit
            minimumPixelSize: 18
            wrapMode: isLong && width >= Theme.touch ? Text.Wrap : Text.NoWrap
            maximumLineCount: 4
            font.pixelSize: isLong ? Theme.score : Theme.display
            font.weight: Font.Bold

            Announcer {
                text: banner.headline
            }
        }
        Paragraph {
            text: banner.detail
            color: Theme.feltInkMuted
            font.pixelSize: Theme.small
            maximumLineCount: 2
            elide: Text.ElideRight
        }
    }
}
