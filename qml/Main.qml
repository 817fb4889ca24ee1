pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

T.ApplicationWindow {
    id: window

    required property Application app
    readonly property PageModel current: app.navigator.current
    readonly property bool atHome: current !== null && current.page === Page.Home

    width: Math.min(1280, Screen.desktopAvailableWidth)
    height: Math.min(800, Screen.desktopAvailableHeight)
    minimumWidth: 320
    minimumHeight: 320
    title: qsTr("Remi")
    color: Theme.felt
    font.family: Theme.fontFamily

    onVisibleChanged: if (!visible && app.wall.hasOwnWindow) app.wall.close()
    onActiveChanged: if (!active) app.suspend()
    Component.onCompleted: {
        Theme.dark = Qt.binding(() => window.app.settings.dark);
        Theme.textScale = Qt.binding(() => window.app.settings.textPercent / 100);
        pages.follow(0);
    }

    FocusScope {
        anchors.fill: parent
        focus: true

        Keys.onPressed: event => {
            if (event.key !== Qt.Key_Escape && event.key !== Qt.Key_Back)
                return;
            // Back on the first page is left to the system, which closes the app.
            event.accepted = window.app.session.notice !== "" || (window.current !== null && !window.atHome);
            if (window.app.session.notice !== "")
                window.app.session.dismissNotice();
            else if (window.current)
                window.current.back();
        }

        Slot {
            id: strip
            width: parent.width
            active: window.app.sharing.on
            sourceComponent: SharingStrip {
                sharing: window.app.sharing
                opensPage: window.atHome
            }
        }
        PageStack {
            id: pages
            app: window.app
            anchors.fill: parent
            anchors.topMargin: strip.height
            focus: true
        }
    }

    TapGuard {}

    Loader {
        readonly property bool wanted: window.app.wall.open
        readonly property string file: window.app.wall.hasOwnWindow ? "tournament/WallWindow.qml" : "tournament/WallPage.qml"

        onWantedChanged: setSource(wanted ? file : "", { "wall": window.app.wall })
    }

    Slot {
        active: window.app.session.notice !== ""
        sourceComponent: NoticeBar {
            session: window.app.session
            host: window
        }
    }
}
