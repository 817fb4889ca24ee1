pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property PlayersModel model

    pageModel: model
    title: qsTr("Players")
    subtitle: qsTr("By games won")

    ListHead {
        FilterFold {
            filter: page.model.filter
        }
    }
    JobBar {
        job: page.model.job
    }
    EmptyNote {
        visible: page.model.players.count === 0 && !page.model.job.running
        iconName: "people"
        text: qsTr("Nobody yet. Play a game, or import your old scores.")
    }
    ListView {
        id: list
        model: page.model.players
        cacheBuffer: 0
        displayMarginBeginning: Theme.touch
        displayMarginEnd: Theme.touch
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.margins: Theme.controlMargin
        Layout.bottomMargin: 0
        T.ScrollBar.vertical: ScrollMark {}

        delegate: Tappable {
            id: line

            required property int index
            required property boardRow row

            objectName: "board:" + row.player.name
            width: list.width
            text: row.player.name + ", " + row.detail + (row.wins === "" ? "" : ", " + qsTr("wins: %1").arg(row.wins))
            fill: row.place === 1 ? Theme.goldWash : "transparent"
            padding: 8
            rightPadding: 16
            guarded: true
            onActivated: page.model.openPlayer(row.player.name)
            onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(index, ListView.Contain)

            contentItem: HBox {
                spacing: 10

                Figure {
                    text: line.row.place > 0 ? line.row.place.toString() : ""
                    color: Theme.inkMuted
                    font.pixelSize: Theme.body
                    Layout.preferredWidth: 24 * Theme.textScale
                }
                Disc {
                    initial: line.row.player.initial
                    colour: line.row.player.colour
                    size: 36
                }
                VBox {
                    spacing: 0

                    AppLabel {
                        text: line.row.player.name
                        Layout.fillWidth: true
                    }
                    Caption {
                        text: line.row.detail
                        Layout.fillWidth: true
                    }
                }
                AppLabel {
                    text: line.row.wins
                    font.pixelSize: Theme.total
                    font.weight: Font.Bold
                }
            }
        }
    }
}
