import QtQuick
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// The one message on show. It lies over the page where it hides the least, and an error stays until it is dismissed.
Item {
    id: bar

    required property Session session
    required property T.ApplicationWindow host
    readonly property color ink: session.noticeIsError ? Theme.alert : Theme.paper
    readonly property real wordsX: session.noticeIsError ? 44 : 16
    readonly property real besideWords: wordsX + (action.text !== "" ? action.width : session.noticeIsError ? 44 : 12)
    property rect place

    function sizeAt(width: real): size {
        ruler.width = width - besideWords;
        return Qt.size(width, Math.max(Theme.touch, Math.ceil(ruler.implicitHeight) + 12));
    }

    // This is asked for each frame, after the layouts, since the page under the message may have changed.
    function findPlace(): void {
        const widest = Math.min(host.width - 16, 480 * Theme.figureScale);
        // The narrow size fits one half of a phone on its side, or else between the outer buttons of a top bar.
        const narrow = host.width >= 560 && host.width > host.height ? host.width * 0.43 : host.width - 2 * Theme.touch - 8;
        place = placer.placeFor(bar, sizeAt(widest), sizeAt(Math.floor(Math.min(widest, narrow))), place);
    }

    Component.onCompleted: findPlace()

    NoticePlacer {
        id: placer
    }
    Paragraph {
        id: ruler
        visible: false
        text: bar.session.notice
        font: words.font
    }
    Connections {
        target: bar.host

        function onAfterAnimating(): void {
            if (fresh.running)
                bar.place = Qt.rect(0, 0, 0, 0);
            bar.findPlace();
        }
    }
    Connections {
        target: bar.session

        function onNoticeChanged(): void {
            fresh.restart();
        }
    }
    Connections {
        target: Notices

        function onSheetOpened(): void {
            bar.session.withdrawOffer();
        }
    }
    // What brought the message about may take a frame or two to lay the page out anew.
    Timer {
        id: fresh
        running: true
        interval: 100
    }
    Timer {
        running: !bar.session.noticeIsError && !fresh.running
        interval: 4000 + 60 * bar.session.notice.length
        onTriggered: bar.session.dismissNotice()
    }

    // A popup, so that it is above any sheet: it may say why that sheet refused.
    T.Popup {
        parent: bar.host.contentItem
        z: 10
        x: bar.place.x
        y: bar.place.y
        width: bar.place.width
        height: bar.place.height
        visible: true
        closePolicy: T.Popup.NoAutoClose

        Item {
            objectName: "notice"
            anchors.fill: parent
            Accessible.role: Accessible.AlertMessage
            Accessible.name: bar.session.notice

            Announcer {
                text: bar.session.notice
            }
            Tappable {
                objectName: "dismiss"
                anchors.fill: parent
                text: qsTr("Dismiss")
                focusPolicy: Qt.NoFocus
                fill: bar.session.noticeIsError ? Theme.alertWash : Theme.ink
                ink: bar.ink
                edge: bar.session.noticeIsError ? Theme.alert : Theme.outline
                edgeWidth: bar.session.noticeIsError ? 2 : 1
                onActivated: bar.session.dismissNotice()
            }
            Icon {
                anchors.verticalCenter: parent.verticalCenter
                x: 12
                name: bar.session.noticeIsError ? "warning" : ""
                color: bar.ink
            }
            Paragraph {
                id: words
                objectName: "noticeText"
                x: bar.wordsX
                width: Math.max(0, parent.width - bar.besideWords)
                height: parent.height
                text: bar.session.notice
                color: bar.ink
                font.pixelSize: 14 * Theme.figureScale
            }
            Icon {
                anchors.verticalCenter: parent.verticalCenter
                x: parent.width - 34
                name: bar.session.noticeIsError ? "close" : ""
                color: bar.ink
                size: 20
            }
            AppButton {
                id: action
                objectName: "noticeAction"
                anchors.verticalCenter: parent.verticalCenter
                anchors.right: parent.right
                width: Math.min(implicitWidth, bar.host.width * 0.4)
                visible: text !== ""
                kind: AppButton.Plain
                ink: Theme.primaryOnInk
                text: bar.session.noticeAction
                textSize: 16 * Theme.figureScale
                horizontalPadding: 16
                focusPolicy: Qt.NoFocus
                onActivated: bar.session.actOnNotice()
            }
        }
    }
}
