import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A page of felt above and paper below, no wider than is easy to read.
Item {
    id: frame

    required property PageModel pageModel
    required property string title
    property string subtitle
    property alias actions: actionRow.data
    // On the felt. A low window has no room for it.
    property alias banner: bannerColumn.data
    default property alias content: paperColumn.data
    property bool closes: false
    property int widest: Theme.readingWidth
    readonly property bool floats: width > Theme.readingWidth + 48
    readonly property bool showsBanner: height > 480 * Theme.figureScale

    focus: true

    VBox {
        anchors.horizontalCenter: parent.horizontalCenter
        width: frame.floats ? Math.min(frame.widest, frame.width - 48) : frame.width
        height: frame.height
        spacing: 0

        TopBar {
            title: frame.title
            subtitle: frame.subtitle
            closes: frame.closes
            onBack: frame.pageModel.back()

            HBox {
                id: actionRow
                spacing: 0
                Layout.fillWidth: false
            }
        }
        VBox {
            id: bannerColumn
            visible: children.length > 0 && frame.showsBanner
            Layout.fillHeight: false
            Layout.margins: Theme.textMargin
            Layout.topMargin: 0
        }
        Paper {
            bleeds: !frame.floats
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.bottomMargin: frame.floats ? 24 : 0

            VBox {
                id: paperColumn
                anchors.fill: parent
                anchors.topMargin: 4
                spacing: 0
            }
        }
    }
}
