import QtQuick
import QtQuick.Layouts
import Remi

// Its children are the buttons at the right.
HBox {
    id: bar

    required property string title
    property string subtitle
    property bool closes: false
    // Puts the subtitle beside the title.
    property bool roomy: false
    // What a tap on the title opens. The title takes no tap while this is empty.
    property string titleOpens

    signal back
    signal titleTapped

    spacing: 0
    Layout.fillWidth: true
    Layout.fillHeight: false
    Layout.minimumHeight: Theme.bar
    Layout.leftMargin: roomy ? 12 : 4
    Layout.rightMargin: roomy ? 12 : 4

    IconButton {
        objectName: "back"
        iconName: bar.closes ? "close" : "back"
        text: bar.closes ? qsTr("Close") : qsTr("Back")
        guarded: true
        onActivated: bar.back()
    }
    Item {
        implicitHeight: Math.max(Theme.touch, titles.implicitHeight)
        Layout.fillWidth: true

        Tappable {
            objectName: "thisGame"
            anchors.fill: parent
            anchors.leftMargin: -4
            visible: text !== ""
            text: bar.titleOpens
            ink: Theme.feltInk
            onActivated: bar.titleTapped()
        }
        GridBox {
            id: titles
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            columns: bar.roomy ? 2 : 1
            rowSpacing: 0
            columnSpacing: 12

            Heading {
                id: heading
                objectName: "title"
                rightPadding: chevron.visible ? 22 : 0
                text: bar.title
                color: Theme.feltInk
                fontSizeMode: Text.HorizontalFit
                // A title is never smaller than the text under it. Enlarged, it takes a second line instead.
                minimumPixelSize: Theme.textScale > 1 ? Theme.body : 14
                wrapMode: Theme.textScale > 1 && !bar.roomy && width >= Theme.touch ? Text.Wrap : Text.NoWrap
                maximumLineCount: 2
                Layout.fillWidth: !bar.roomy || bar.subtitle === ""
                Layout.maximumWidth: bar.roomy && bar.subtitle !== "" ? Window.width / 3 : Infinity

                Icon {
                    id: chevron
                    anchors.verticalCenter: parent.verticalCenter
                    x: heading.contentWidth + 4
                    visible: name !== ""
                    name: bar.titleOpens === "" ? "" : "down"
                    color: Theme.feltInkMuted
                    size: 18
                }
            }
            Caption {
                visible: text !== "" && (bar.roomy || Theme.textScale < 1.5)
                text: bar.subtitle
                color: Theme.feltInkMuted
                font.pixelSize: bar.roomy ? Theme.small : Theme.caption
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 10
                Layout.fillWidth: true
            }
        }
    }
}
