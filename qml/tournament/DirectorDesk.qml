pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The tables, the standings and a table's panel stand side by side where there is room. On a phone they take turns.
// An upright tablet keeps the tables and the standings in view, with the panel under them.
VBox {
    id: desk

    required property TournamentModel director
    required property bool wide
    required property bool tablet
    readonly property bool roomy: wide || tablet
    readonly property bool finished: director.finished
    readonly property bool hasBox: finished && director.cash.rows.count > 0
    // These are the tables, the standings and the cash box. With room for two, the second stands at the right.
    property int tab: finished ? 1 : 0
    readonly property bool busy: director.entry.open || director.payments.shown || director.chosenTable > 0
    readonly property bool covered: busy && !tablet
    // The result has the places at the left, until the director asks for the tables.
    readonly property bool showsResult: roomy && hasBox && tab !== 0

    spacing: roomy ? 12 : 0
    onFinishedChanged: tab = finished ? 1 : 0

    HBox {
        spacing: 16

        VBox {
            visible: desk.roomy || !desk.busy
            spacing: 12

            Slot {
                // Qt 6.4's layouts miss a slot that fills while they arrange, so this asks the window for its height.
                active: desk.finished ? Window.height > 460 : desk.wide || (desk.director.clock.time !== "" && Window.height > 340)
                visible: active
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.leftMargin: desk.roomy ? 4 : Theme.textMargin
                Layout.rightMargin: desk.roomy ? 4 : Theme.controlMargin
                sourceComponent: desk.finished ? result : clock
            }
            Paper {
                bleeds: !desk.roomy
                Layout.fillWidth: true
                Layout.fillHeight: true

                TablesView {
                    anchors.fill: parent
                    anchors.margins: desk.wide ? 12 : 8
                    anchors.bottomMargin: desk.roomy ? 12 : 0
                    visible: desk.roomy ? !desk.showsResult : desk.tab === 0
                    director: desk.director
                }
                Slot {
                    anchors.fill: parent
                    anchors.margins: 12
                    anchors.bottomMargin: desk.roomy ? 12 : 0
                    active: desk.roomy ? desk.showsResult : desk.tab === 1 && !desk.busy
                    sourceComponent: standings
                }
                Slot {
                    anchors.fill: parent
                    anchors.topMargin: 4
                    active: !desk.roomy && desk.tab === 2
                    sourceComponent: box
                }
            }
        }
        Paper {
            visible: desk.roomy || desk.busy
            bleeds: !desk.roomy
            Layout.fillWidth: !desk.roomy
            Layout.fillHeight: true
            Layout.preferredWidth: Math.min(Window.width * 0.45, 424 * Theme.figureScale)

            TablePanel {
                anchors.fill: parent
                anchors.margins: desk.wide ? 16 : 12
                anchors.topMargin: 8
                active: desk.wide || (!desk.tablet && !desk.director.entry.open)
                director: desk.director
                showsKeys: desk.wide
                repeatsNews: !desk.wide
            }
            Slot {
                anchors.fill: parent
                anchors.margins: desk.showsResult ? 4 : 12
                visible: !desk.covered
                active: desk.roomy
                sourceComponent: desk.showsResult ? box : standings
            }
        }
    }
    Slot {
        active: desk.tablet && desk.busy
        visible: active
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(Window.height * 0.44, 430 * Theme.figureScale)
        sourceComponent: Paper {
            TablePanel {
                anchors.fill: parent
                anchors.margins: 16
                anchors.topMargin: 8
                director: desk.director
                sideBySide: true
            }
        }
    }
    Slot {
        active: desk.roomy ? desk.finished && !desk.busy : !desk.busy
        visible: active
        Layout.fillWidth: true
        Layout.minimumHeight: Theme.touch + (desk.roomy ? 0 : 16)
        sourceComponent: desk.roomy ? actions : tabs
    }

    Component {
        id: clock

        ClockHeader {
            director: desk.director
            roomy: desk.wide && Window.width > 1150
        }
    }
    Component {
        id: result

        ResultHeader {
            director: desk.director
        }
    }
    Component {
        id: standings

        FieldView {
            director: desk.director
            titled: desk.roomy
        }
    }
    Component {
        id: box

        CashBox {
            cash: desk.director.cash
            titled: desk.roomy
        }
    }
    Component {
        id: actions

        HBox {
            spacing: 8

            BarButton {
                objectName: "allRounds"
                visible: desk.hasBox
                iconName: desk.showsResult ? "sheet" : "money"
                label: desk.showsResult ? qsTr("All rounds") : qsTranslate("CashBoxPage", "Cash box")
                labelled: Theme.textScale < 1.5
                onActivated: desk.tab = desk.showsResult ? 0 : 1
            }
            Item {
                Layout.fillWidth: true
            }
            AppButton {
                objectName: "nextTime"
                kind: AppButton.Bright
                iconName: "again"
                text: qsTr("Next time")
                horizontalPadding: 24
                guarded: true
                onActivated: desk.director.setUpNextTime()
            }
        }
    }
    Component {
        id: tabs

        Paper {
            radius: 0
            implicitHeight: Theme.touch + 16

            HBox {
                anchors.fill: parent
                anchors.margins: 8
                spacing: 8

                Repeater {
                    model: [qsTr("Tables"), qsTr("Standings"), qsTranslate("CashBoxPage", "Cash box")]
                    delegate: AppButton {
                        required property int index
                        required property string modelData

                        objectName: "tab" + index
                        visible: index < 2 || desk.hasBox
                        text: modelData
                        horizontalPadding: 4
                        kind: on ? AppButton.Primary : AppButton.Tonal
                        checkable: true
                        on: index === desk.tab
                        Layout.fillWidth: true
                        Layout.preferredWidth: 1
                        Accessible.role: Accessible.PageTab
                        Accessible.selected: on
                        onActivated: desk.tab = index
                    }
                }
            }
        }
    }
}
