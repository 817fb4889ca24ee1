pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Sets up a club night. Its three parts stand side by side where there is room, and otherwise one under the other.
Item {
    id: page

    required property NewTournamentModel model
    readonly property bool wide: width >= 1000 * Theme.figureScale && height >= 560
    readonly property int narrowColumns: Math.max(1, Math.floor(Math.min(width, Theme.readingWidth) / (170 * Theme.textScale)))

    component StartButton: MainButton {
        required property int count
        required property int most

        objectName: "start"
        enabled: count >= 2 && count <= most
        text: enabled ? qsTr("Start with %n player(s)", "", count) : count > most ? qsTranslate("NewGamePage", "%n player(s) at most", "", most) : qsTr("Pick the players")
    }

    focus: true

    VBox {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(page.width, page.wide ? 1500 : Theme.readingWidth)
        height: page.height
        spacing: 0

        TopBar {
            title: page.model.title
            subtitle: qsTr("For 2 to 512 players")
            roomy: page.wide
            titleOpens: qsTr("Rename")
            onBack: page.model.back()
            onTitleTapped: naming.open()
        }
        Slot {
            visible: active
            active: page.wide && page.model.lastTime !== ""
            Layout.fillWidth: true
            Layout.margins: 24
            Layout.topMargin: 0
            Layout.bottomMargin: 16
            sourceComponent: lastTime
        }
        Slot {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.margins: page.wide ? 24 : 0
            Layout.topMargin: 0
            sourceComponent: page.wide ? columns : page.width > 0 ? column : null
        }
    }

    Prompt {
        id: naming
        label: qsTr("Title")
        initial: page.model.title
        onEntered: typed => {
            page.model.title = typed;
            close();
        }
    }
    Component {
        id: lastTime

        Tappable {
            id: again
            objectName: "sameAsLastTime"
            implicitHeight: words.implicitHeight + 20
            text: heading.text + ": " + page.model.lastTime
            fill: page.wide ? Theme.feltRaised : Theme.felt
            ink: Theme.feltInk
            radius: Theme.tileRadius
            guarded: true
            onActivated: page.model.useLastTime()

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                x: 14
                name: "again"
                color: Theme.feltInk
            }
            Column {
                id: words
                x: 52
                y: 10

                Paragraph {
                    id: heading
                    width: again.width - 64
                    text: qsTr("Same as last time")
                    color: Theme.feltInk
                    font.weight: Font.DemiBold
                    Accessible.ignored: true
                }
                Paragraph {
                    width: again.width - 64
                    text: page.model.lastTime
                    color: Theme.feltInkMuted
                    font.pixelSize: Theme.small
                    Accessible.ignored: true
                }
            }
        }
    }
    Component {
        id: columns

        HBox {
            spacing: 16

            Paper {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 27

                VBox {
                    anchors.fill: parent
                    anchors.margins: 4
                    spacing: 0

                    PageScroll {
                        MemberList {
                            setup: page.model
                        }
                    }
                    Rule {}
                    NewMembers {
                        id: members
                        roster: page.model.roster
                        Layout.margins: Theme.controlMargin
                    }
                }
            }
            Paper {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 43

                PageScroll {
                    anchors.fill: parent
                    anchors.margins: 4

                    EveningChoices {
                        setup: page.model
                    }
                    NightFolds {
                        setup: page.model
                        Layout.topMargin: -8
                    }
                }
            }
            Paper {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 30

                VBox {
                    anchors.fill: parent
                    anchors.margins: 4

                    PageScroll {
                        DrawnTables {
                            setup: page.model
                            columns: page.width >= 1150 * Theme.textScale ? 2 : 1
                        }
                    }
                    StartButton {
                        count: members.count
                        most: page.model.roster.most
                        onActivated: if (page.model.roster.addTyped()) page.model.start()
                    }
                }
            }
        }
    }
    Component {
        id: column

        Paper {
            bleeds: true

            VBox {
                anchors.fill: parent
                anchors.topMargin: 4
                spacing: 0

                PageScroll {
                    spacing: 16

                    Slot {
                        visible: active
                        active: page.model.lastTime !== ""
                        Layout.fillWidth: true
                        Layout.preferredWidth: 1
                        sourceComponent: lastTime
                    }
                    EveningChoices {
                        setup: page.model
                    }
                    MemberList {
                        setup: page.model
                        columns: page.narrowColumns
                    }
                    NewMembers {
                        id: ticks
                        roster: page.model.roster
                    }
                    NightFolds {
                        setup: page.model
                    }
                    Fold {
                        objectName: "draw"
                        visible: page.model.tableCount > 0
                        label: qsTr("Seating")
                        value: qsTranslate("DrawnTables", "%n table(s)", "", page.model.tableCount)
                        Layout.topMargin: -16

                        DrawnTables {
                            setup: page.model
                            columns: page.narrowColumns
                        }
                    }
                }
                StartButton {
                    count: ticks.count
                    most: page.model.roster.most
                    onActivated: if (page.model.roster.addTyped()) page.model.start()
                }
            }
        }
    }
}
