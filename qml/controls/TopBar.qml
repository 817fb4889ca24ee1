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
    // It is the subtitle that a tap changes.
    property bool subtitleOpens: false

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
        implicitHeight: Math.max(Theme.touch, titles.implicitHeight + 6)
        Layout.fillWidth: true

        Tappable {
            objectName: bar.subtitleOpens ? "entryHeading" : "thisGame"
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
                minimumPixelSize: 14
                Layout.fillWidth: !bar.roomy || bar.subtitle === ""
                Layout.maximumWidth: bar.roomy && bar.subtitle !== "" ? Window.width / 3 : Infinity

                Icon {
                    id: chevron
                    anchors.verticalCenter: parent.verticalCenter
                    x: heading.contentWidth + 4
                    visible: name !== ""
                    name: bar.titleOpens === "" || bar.subtitleOpens ? "" : "down"
                    color: Theme.feltInkMuted
                    size: 18
                }
            }
            Caption {
                id: caption
                objectName: "subtitle"
                visible: text !== ""
                rightPadding: bar.subtitleOpens ? 20 : 0
                text: bar.subtitle
                color: bar.subtitleOpens ? Theme.feltInk : Theme.feltInkMuted
                font.pixelSize: bar.roomy || bar.subtitleOpens ? Theme.small : Theme.caption
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.textScale > 1 ? 12 : 10
                Layout.fillWidth: true

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    x: caption.contentWidth + 4
                    name: bar.subtitleOpens ? "down" : ""
                    color: Theme.feltInkMuted
                    size: 16
                }
            }
        }
    }
}
