pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The tables, the standings and a table's panel stand side by side where there is room. On a phone they take turns.
VBox {
    id: desk

    required property TournamentModel director
    required property bool wide
    readonly property bool finished: director.finished
    property int tab: finished ? 1 : 0
    readonly property bool busy: director.entry.open || director.payments.shown || director.chosenTable > 0

    spacing: 12
    onFinishedChanged: tab = finished ? 1 : 0

    Slot {
        active: desk.finished && desk.height > 400
        visible: active
        Layout.fillWidth: true
        Layout.leftMargin: desk.wide ? 0 : Theme.textMargin
        sourceComponent: WinnerBanner {
            headline: desk.director.end.headline
            detail: desk.director.end.detail
        }
    }
    HBox {
        spacing: 16

        Paper {
            visible: desk.wide || (!desk.busy && desk.tab === 0)
            bleeds: !desk.wide
            Layout.fillWidth: true
            Layout.fillHeight: true

            TablesView {
                anchors.fill: parent
                anchors.margins: desk.wide ? 12 : 8
                anchors.bottomMargin: desk.wide ? 12 : 0
                director: desk.director
            }
        }
        Paper {
            visible: desk.wide || desk.busy || desk.tab === 1
            bleeds: !desk.wide
            Layout.fillWidth: !desk.wide
            Layout.fillHeight: true
            Layout.preferredWidth: Math.min(Window.width * 0.45, 424 * Theme.figureScale)

            TablePanel {
                anchors.fill: parent
                anchors.margins: desk.wide ? 16 : 12
                anchors.topMargin: 8
                active: desk.wide || !desk.director.entry.open
                director: desk.director
                showsKeys: desk.wide
                repeatsNews: !desk.wide
            }
            FieldView {
                anchors.fill: parent
                anchors.margins: 12
                anchors.bottomMargin: desk.wide ? 12 : 0
                visible: !desk.busy
                director: desk.director
            }
        }
    }
    Paper {
        visible: !desk.wide && !desk.busy
        radius: 0
        implicitHeight: Theme.touch + 16
        Layout.fillWidth: true
        Layout.topMargin: -desk.spacing

        HBox {
            anchors.fill: parent
            anchors.margins: 8
            spacing: 8

            Repeater {
                model: [qsTr("Tables"), qsTr("Standings")]
                delegate: AppButton {
                    required property int index
                    required property string modelData

                    objectName: "tab" + index
                    text: modelData
                    kind: index === desk.tab ? AppButton.Primary : AppButton.Tonal
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    Accessible.role: Accessible.PageTab
                    checkable: true
                    on: index === desk.tab
                    Accessible.selected: index === desk.tab
                    onActivated: desk.tab = index
                }
            }
        }
    }
}
