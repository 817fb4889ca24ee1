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
    readonly property bool hasBox: director.hasCashBox
    readonly property bool inBreak: director.inBreak
    // These are the tables, the standings and the cash box. With room for two, the second stands at the right.
    property int tab: finished ? 1 : 0
    readonly property bool busy: director.entry.open || director.payments.shown || director.chosenTable > 0
    readonly property bool covered: busy && !tablet
    // The result has the places at the left, until the director asks for the tables.
    readonly property bool showsResult: roomy && finished && hasBox && tab !== 0
    readonly property bool showsBox: hasBox && (showsResult || tab === 2)

    function turnTo(wanted: int): void {
        director.session.withdrawOffer();
        tab = wanted;
    }

    spacing: roomy ? 12 : 0
    onFinishedChanged: tab = finished ? 1 : 0
    onHasBoxChanged: if (tab === 2) tab = 1
    onShowsBoxChanged: director.cash.inView = showsBox

    HBox {
        spacing: 16

        VBox {
            visible: desk.roomy || !desk.busy
            spacing: 12

            Slot {
                // Qt 6.4's layouts miss a slot that fills while they arrange, so this asks the window for its height.
                active: desk.finished || (desk.showsBox && !desk.roomy) ? Window.height > 460
                      : desk.wide || ((desk.inBreak || desk.director.clock.time !== "") && Window.height > 340)
                visible: active
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.leftMargin: desk.roomy ? 4 : Theme.textMargin
                Layout.rightMargin: desk.roomy ? 4 : Theme.controlMargin
                sourceComponent: desk.showsBox && !desk.roomy ? boxSummary : desk.finished ? result : desk.inBreak ? pause : clock
            }
            Paper {
                bleeds: !desk.roomy
                Layout.fillWidth: true
                Layout.fillHeight: true

                VBox {
                    anchors.fill: parent
                    anchors.margins: desk.wide ? 12 : 8
                    anchors.bottomMargin: desk.roomy || desk.inBreak ? 12 : 0
                    visible: desk.roomy ? !desk.showsResult : desk.tab === 0
                    spacing: 4

                    Slot {
                        active: desk.inBreak && !desk.roomy
                        visible: active
                        Layout.fillWidth: true
                        sourceComponent: BreakLeaders {
                            director: desk.director
                            onAllRequested: desk.tab = 1
                        }
                    }
                    // The view shows more as it widens, which Qt 6.4 misses in a layout that is inside another.
                    Item {
                        Layout.fillWidth: true
                        Layout.fillHeight: true

                        TablesView {
                            anchors.fill: parent
                            director: desk.director
                        }
                    }
                    MainButton {
                        objectName: "startSitting"
                        visible: desk.inBreak
                        iconName: "play"
                        text: qsTr("Start sitting %1").arg(desk.director.latestStage)
                        Layout.margins: 4
                        Layout.topMargin: 0
                        Layout.bottomMargin: 0
                        onActivated: desk.director.clock.toggle()
                    }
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
                    anchors.margins: 12
                    anchors.bottomMargin: 0
                    active: !desk.roomy && desk.showsBox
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
            VBox {
                anchors.fill: parent
                anchors.margins: 12
                visible: !desk.covered && desk.roomy
                spacing: 8

                Slot {
                    active: desk.roomy
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    sourceComponent: desk.showsBox ? box : standings
                }
                DeskTabs {
                    visible: desk.hasBox && !desk.finished
                    current: Math.max(1, desk.tab)
                    hasTables: false
                    hasBox: true
                    Layout.fillHeight: false
                    onChosen: tab => desk.turnTo(tab)
                }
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
        active: desk.roomy ? desk.finished && !desk.busy : !desk.busy && !(desk.inBreak && desk.tab === 0)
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
            withSummary: desk.roomy || Window.height <= 460
        }
    }
    Component {
        id: boxSummary
        BoxSummary {
            texts: desk.director.cash.texts
        }
    }
    Component {
        id: pause
        BreakHeader {
            director: desk.director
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
                label: desk.showsResult ? qsTr("All rounds") : qsTranslate("DeskTabs", "Cash box")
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

            DeskTabs {
                anchors.fill: parent
                anchors.margins: 8
                current: desk.tab
                hasTables: true
                hasBox: desk.hasBox
                onChosen: tab => desk.turnTo(tab)
            }
        }
    }
}
