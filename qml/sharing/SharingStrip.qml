import QtQuick
import Remi
import Remi.ViewModels

// Above every page for as long as a game is shared.
Rectangle {
    id: strip

    required property Sharing sharing
    // Only the home page has the height to spare for a touch target.
    required property bool opensPage

    implicitHeight: opensPage ? Theme.touch : label.implicitHeight + 4
    color: Theme.gold

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        anchors.right: label.left
        anchors.rightMargin: 4
        name: "phone"
        color: Theme.inkOnGold
        size: label.font.pixelSize
    }
    AppLabel {
        id: label
        objectName: "sharing"
        anchors.centerIn: parent
        text: strip.sharing.status
        color: Theme.inkOnGold
        font.pixelSize: strip.opensPage ? Theme.body : Theme.caption
        Accessible.ignored: strip.opensPage
    }
    Tappable {
        objectName: "sharedGame"
        anchors.fill: parent
        visible: strip.opensPage
        text: strip.sharing.status
        ink: Theme.inkOnGold
        radius: 0
        onActivated: strip.sharing.openPage()
    }
}
