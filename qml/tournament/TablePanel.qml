pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A tap on a table opens this panel. It asks who went out, takes the numbers, and then shows the payments.
Slot {
    id: panel

    required property TournamentModel director
    property bool showsKeys: false
    // The keypad stands beside the fields, and is always there.
    property bool sideBySide: false
    // A narrow page hides the tables, and with them the announcement.
    property bool repeatsNews: false
    readonly property string tableText: Words.dotted([director.tableName, director.tableDetail])

    sourceComponent: director.entry.open ? entry : director.chosenTable > 0 && !director.payments.shown ? prompt : null

    Component {
        id: entry
        VBox {
            spacing: 0

            SectionLabel {
                text: panel.tableText
                topPadding: 8
            }
            EntryPanel {
                scoring: panel.director
                inPanel: true
                sideBySide: panel.sideBySide
            }
        }
    }
    Component {
        id: prompt
        ScrollArea {
            id: asking

            VBox {
                id: about
                spacing: 2
                Layout.margins: 4
                Layout.topMargin: 12

                Heading {
                    objectName: "tableName"
                    text: panel.director.tableName
                    font.pixelSize: Theme.headline
                    font.weight: Font.Bold
                }
                Paragraph {
                    visible: text !== ""
                    text: panel.director.tableDetail
                    color: Theme.inkMuted
                }
            }
            WhoWentOut {
                entry: panel.director.entry
                showsKeys: panel.showsKeys
                // On a phone the names stand under the thumb.
                Layout.topMargin: panel.showsKeys ? 0 : Math.max(0, asking.height - about.implicitHeight - implicitHeight - 26)
            }
        }
    }
    // This is made while the table is still being typed, and is then kept, so that Save has less to do.
    Slot {
        id: payments
        anchors.fill: parent
        active: false
        visible: panel.active && panel.director.payments.shown && !panel.director.entry.open
        sourceComponent: VBox {
            PaymentsView {
                scoring: panel.director
                closeText: qsTr("Done")
                tight: true
            }
            NewsNote {
                text: panel.repeatsNews ? panel.director.texts.news : ""
                Layout.maximumHeight: panel.height * 0.3
            }
        }
    }
    Binding {
        target: payments
        property: "active"
        value: true
        when: panel.director.chosenTable > 0 || panel.director.payments.shown
        restoreMode: Binding.RestoreNone
    }
}
