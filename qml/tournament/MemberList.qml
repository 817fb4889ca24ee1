pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The members, to be ticked.
VBox {
    id: list

    required property NewTournamentModel setup
    readonly property RosterModel roster: setup.roster
    property int columns: 1
    readonly property real indent: columns === 1 ? 20 * Theme.figureScale : 0

    spacing: 8
    Layout.fillHeight: false

    SectionHead {
        title: qsTr("Who is here?")
        remark: list.roster.players.count > 0 ? qsTr("%1 of %2 ticked").arg(list.roster.chosen.length).arg(list.roster.players.count) : ""
    }
    SearchField {
        objectName: "memberSearch"
        visible: list.roster.players.count > 12
        hint: qsTr("Search members")
        onTextEdited: list.setup.search = text
    }
    Item {
        id: rows

        readonly property real rowHeight: Theme.touch * Theme.figureScale
        readonly property int lines: Math.ceil(list.setup.members.count / list.columns)

        implicitHeight: lines * rowHeight
        Layout.fillWidth: true

        Repeater {
            model: list.setup.members
            delegate: Tappable {
                id: member

                required property int index
                required property memberRow row

                objectName: "player:" + row.name
                x: Math.floor(index / Math.max(1, rows.lines)) * width
                y: index % Math.max(1, rows.lines) * height
                width: Math.floor(rows.width / list.columns)
                height: rows.rowHeight
                text: row.name
                checkable: true
                on: row.ticked
                Accessible.role: Accessible.CheckBox
                onActivated: list.roster.toggle(row.name)

                Figure {
                    visible: list.indent > 0
                    width: list.indent
                    height: member.height
                    text: member.row.letter
                    color: Theme.primary
                    font.pixelSize: Theme.caption
                    font.weight: Font.Bold
                    Accessible.ignored: true
                }
                TickMark {
                    anchors.verticalCenter: parent.verticalCenter
                    x: list.indent + 6
                    on: member.on
                }
                AppLabel {
                    x: list.indent + 40
                    width: member.width - x - 4
                    height: member.height
                    text: member.text
                    color: member.on ? Theme.ink : Theme.inkMuted
                    font.weight: member.on ? Font.Medium : Font.Normal
                    Accessible.ignored: true
                }
            }
        }
    }
    Paragraph {
        visible: list.setup.moreMembers > 0
        text: qsTr("Search to find the other %n", "", list.setup.moreMembers)
        color: Theme.inkMuted
        font.pixelSize: Theme.small
        padding: 4
    }
}
