pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// The games under their months. It asks for more as its end comes into view.
ListView {
    id: list

    required property HistoryModel history

    model: history.games
    cacheBuffer: 0
    displayMarginBeginning: Theme.touch
    displayMarginEnd: Theme.touch
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    bottomMargin: 12

    T.ScrollBar.vertical: ScrollMark {}

    Timer {
        running: list.atYEnd
        interval: 0
        onTriggered: list.history.loadMore()
    }

    delegate: Item {
        id: item

        required property int index
        required property historyRow row
        readonly property bool offersPaper: index === 0 && !list.history.showsBin

        width: list.width
        height: card.y + card.height

        SectionLabel {
            id: month
            visible: item.row.startsMonth
            x: Theme.controlMargin
            height: Math.max(implicitHeight + 8, item.offersPaper ? Theme.touch : 36)
            topPadding: item.offersPaper ? 0 : 8
            text: item.row.month
        }
        Slot {
            id: paper
            anchors.right: parent.right
            anchors.rightMargin: 8
            y: month.x + month.implicitWidth + implicitWidth + 8 <= item.width ? 0 : month.height
            width: Math.min(implicitWidth, item.width - 16)
            active: item.offersPaper
            sourceComponent: PaperButton {
                history: list.history
            }
        }
        Slot {
            id: evening
            active: item.row.evening !== ""
            x: Theme.controlMargin
            y: item.row.startsMonth ? Math.max(month.height, paper.y + paper.height) : 0
            width: item.width - x - 8
            height: active ? implicitHeight : 0
            sourceComponent: HBox {
                spacing: 0

                AppLabel {
                    text: item.row.evening
                    leftPadding: 4
                    wrapMode: Text.Wrap
                    font.pixelSize: Theme.small
                    Layout.fillWidth: true
                }
                AppButton {
                    objectName: "sendEvening" + item.row.game.gameId
                    kind: AppButton.Plain
                    iconName: "picture"
                    text: qsTr("Send the evening")
                    textSize: Theme.small
                    horizontalPadding: 8
                    Layout.maximumWidth: item.width * 0.55
                    onActivated: list.history.sendEvening(item.row.game.gameId)
                }
            }
        }
        Tappable {
            id: card

            readonly property bool beside: list.history.preview !== null && list.history.preview.gameId === item.row.game.gameId

            objectName: "game" + item.row.game.gameId
            x: Theme.controlMargin
            y: evening.y + evening.height || 8
            width: item.width - 2 * x
            text: item.row.game.spoken
            fill: Theme.surface
            edge: beside ? Theme.primary : Theme.line
            edgeWidth: beside ? 2 : 1
            radius: Theme.tileRadius
            height: summary.implicitHeight + 18
            guarded: !list.history.sideBySide || beside || list.history.showsBin
            onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(item.index, ListView.Contain)
            onActivated: list.history.choose(item.row.game.gameId)

            GameSummary {
                id: summary
                x: 8
                y: 10
                width: card.width - 16
                game: item.row.game
                tag: list.history.showsBin ? qsTr("Tap to restore") : game.tag
            }
        }
    }
}
