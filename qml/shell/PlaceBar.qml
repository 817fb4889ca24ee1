pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

// Leads to the four places: as a bar at the foot of a phone, or as a rail on the felt.
Rectangle {
    id: bar

    required property PageModel pageModel
    required property bool rail
    readonly property bool tall: height >= 480
    readonly property real buttonHeight: rail && !tall ? Math.min(64, Math.floor(height / 5)) : 60 + 8 * Theme.textScale - (rail ? 4 : 8)
    property bool offersMoney: false
    readonly property int places: offersMoney || pageModel.page === Page.Money ? 4 : 3

    implicitWidth: 96
    implicitHeight: 52 + 8 * Theme.textScale
    color: rail ? "transparent" : Theme.surface
    Component.onCompleted: offersMoney = pageModel.navigator.offersMoney()

    Connections {
        target: bar.pageModel.navigator

        function onRefreshed(): void {
            if (bar.pageModel.navigator.current === bar.pageModel)
                bar.offersMoney = bar.pageModel.navigator.offersMoney();
        }
    }
    Rectangle {
        visible: !bar.rail
        width: bar.width
        height: 1
        color: Theme.line
    }
    Row {
        visible: bar.rail && bar.tall
        x: 14
        height: Theme.bar
        spacing: 4

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: "spade"
            color: Theme.feltInk
            size: 20
        }
        AppLabel {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Remi")
            color: Theme.feltInk
            font.pixelSize: 18
            font.weight: Font.Bold
        }
    }
    Repeater {
        model: [qsTr("Play"), qsTr("History"), qsTr("League"), qsTr("Money")]
        delegate: PlaceButton {
            required property int index
            required property string modelData
            readonly property int place: [Page.Home, Page.History, Page.League, Page.Money][index]

            objectName: ["play", "history", "league", "money"][index]
            visible: index < bar.places
            x: bar.rail ? 8 : index * width
            y: bar.rail ? (bar.tall ? Theme.bar : 0) + index * (height + (bar.tall ? 8 : 0)) : 0
            width: bar.rail ? 80 : Math.floor(bar.width / bar.places)
            height: bar.buttonHeight
            text: modelData
            iconName: ["cards", "history", "trophy", "money"][index]
            overFelt: bar.rail
            on: bar.pageModel.page === place
            onActivated: bar.pageModel.navigator.showPlace(place)
        }
    }
    PlaceButton {
        objectName: "settings"
        visible: bar.rail
        x: 8
        y: bar.height - height - (bar.tall ? 20 : 0)
        width: 80
        height: bar.buttonHeight
        text: qsTr("Settings")
        iconName: "settings"
        overFelt: true
        onActivated: bar.pageModel.navigator.open(Page.Settings)
    }
}
