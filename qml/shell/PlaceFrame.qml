import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The page of one of the four places. It has a title on the felt, and the bar or the rail that leads to the others.
Item {
    id: frame

    required property PageModel pageModel
    required property string title
    property string subtitle
    property string iconName
    // What a tap on the title opens. The title takes no tap while this is empty.
    property string titleOpens
    // A nested page has a Back button in place of the bar.
    property bool nested: false
    property alias actions: actionRow.data
    default property alias content: body.data
    readonly property bool railed: !nested && (width >= 720 || (width >= 560 && width > height))
    // There is room for two things side by side, with felt all round them.
    readonly property bool wide: width >= 120 + 640 * Theme.figureScale && height >= 480
    // The felt has room for the title alone.
    readonly property bool low: height < 300 + 180 * Theme.textScale

    signal titleTapped

    focus: true

    VBox {
        x: frame.railed ? bar.width : frame.wide ? 24 : 0
        width: frame.width - x - (frame.wide ? 24 : 0)
        height: frame.height - (frame.wide ? 24 : frame.railed || frame.nested ? 0 : bar.height)
        spacing: 0

        HBox {
            spacing: 0
            Layout.fillHeight: false
            Layout.minimumHeight: Theme.bar
            Layout.leftMargin: frame.nested ? 4 : 8
            Layout.rightMargin: frame.wide ? -8 : 4

            IconButton {
                objectName: "back"
                visible: frame.nested
                iconName: "back"
                text: qsTr("Back")
                guarded: true
                onActivated: frame.pageModel.back()
            }
            Icon {
                visible: name !== ""
                name: frame.iconName
                color: Theme.feltInk
                Layout.leftMargin: 8
            }
            Item {
                id: titles
                implicitHeight: Math.max(Theme.touch, heading.height)
                Layout.fillWidth: true

                Tappable {
                    objectName: "openTitle"
                    visible: text !== ""
                    width: Math.max(Theme.touch, heading.width + 12)
                    height: titles.height
                    text: frame.titleOpens
                    ink: Theme.feltInk
                    onActivated: frame.titleTapped()
                }
                Heading {
                    id: heading
                    objectName: "title"
                    anchors.verticalCenter: parent.verticalCenter
                    x: 8
                    width: Math.min(implicitWidth, titles.width - 12)
                    rightPadding: chevron.visible ? 24 : 0
                    text: frame.title
                    color: Theme.feltInk
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 14
                    font.pixelSize: frame.railed ? Theme.score : Theme.headline
                    font.weight: Font.Bold

                    Icon {
                        id: chevron
                        anchors.verticalCenter: parent.verticalCenter
                        x: heading.contentWidth + 4
                        visible: name !== ""
                        name: frame.titleOpens === "" ? "" : "down"
                        color: Theme.feltInkMuted
                        size: 20
                    }
                }
                Caption {
                    anchors.verticalCenter: parent.verticalCenter
                    x: heading.x + heading.width + 16
                    visible: text !== "" && x + implicitWidth < titles.width
                    text: frame.subtitle
                    color: Theme.feltInkMuted
                    font.pixelSize: Theme.small
                }
            }
            HBox {
                id: actionRow
                spacing: 0
                Layout.fillWidth: false
            }
        }
        Item {
            id: body
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
    }
    PlaceBar {
        id: bar
        visible: !frame.nested
        y: frame.height - height
        width: rail ? implicitWidth : frame.width
        height: rail ? frame.height : implicitHeight
        pageModel: frame.pageModel
        rail: frame.railed
    }
}
