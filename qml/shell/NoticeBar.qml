import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The one message on show. An error stays until it is dismissed.
Rectangle {
    id: bar

    required property Session session
    readonly property color ink: session.noticeIsError ? Theme.alert : Theme.ink

    objectName: "notice"
    implicitHeight: row.implicitHeight
    radius: Theme.buttonRadius
    color: session.noticeIsError ? Theme.alertWash : Theme.surface
    border.width: 2
    border.color: session.noticeIsError ? Theme.alert : Theme.outline
    Accessible.role: Accessible.AlertMessage
    Accessible.name: session.notice

    Announcer {
        text: bar.session.notice
    }
    Connections {
        target: Notices

        function onSheetOpened(): void {
            bar.session.withdrawOffer();
        }
    }
    Timer {
        running: !bar.session.noticeIsError && Notices.openSheets <= 0
        interval: 4000 + 60 * bar.session.notice.length
        onTriggered: bar.session.dismissNotice()
    }

    MouseArea {
        anchors.fill: parent
        onClicked: bar.session.dismissNotice()
    }

    HBox {
        id: row
        width: parent.width
        spacing: 0

        Icon {
            visible: bar.session.noticeIsError
            name: "warning"
            color: bar.ink
            Layout.leftMargin: 12
        }
        Paragraph {
            objectName: "noticeText"
            text: bar.session.notice
            color: bar.ink
            font.pixelSize: Theme.small
            padding: 12
            rightPadding: 0
        }
        AppButton {
            objectName: "noticeAction"
            visible: text !== ""
            kind: AppButton.Plain
            text: bar.session.noticeAction
            onActivated: bar.session.actOnNotice()
        }
        IconButton {
            objectName: "dismiss"
            iconName: "close"
            text: qsTr("Dismiss")
            ink: bar.ink
            onActivated: bar.session.dismissNotice()
        }
    }
}
