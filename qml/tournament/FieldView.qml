pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// Shows the standings. A tap on a player offers what the director can do for them.
Item {
    id: view

    required property TournamentModel director
    property bool titled: false
    readonly property int players: director.field.count
    readonly property real lineHeight: Theme.touch * Theme.figureScale
    readonly property real room: height - (titled ? head.y + head.height + 10 : legend.visible ? legend.height + 4 : 0)
    readonly property int fitting: Math.max(1, Math.floor(room / lineHeight))
    // The names run down each column in turn, which can be done only if nothing has to scroll.
    readonly property int needed: Math.max(1, Math.ceil(players / fitting))
    readonly property int columns: width / needed >= 190 * Theme.textScale ? needed : 1
    readonly property int lines: Math.max(1, Math.ceil(players / columns))
    // The headings and the lines share these two widths, so that each heading stands over its column.
    readonly property real sittingWidth: 60 * Theme.textScale
    readonly property real figureWidth: 4.6 * Theme.body
    // These are the latest sittings that have room for a column of their own.
    readonly property int sittingsShown: director.hasSittings && director.latestStage > 1 && columns === 1 && titled ? Math.max(0, Math.min(director.latestStage, Math.floor((width - 220 * Theme.textScale) / sittingWidth))) : 0

    // One list may take the place of another, so the one that goes leaves the word to the one that comes.
    Timer {
        running: view.visible && !view.director.fieldInView
        interval: 0
        onTriggered: view.director.fieldInView = true
    }
    onVisibleChanged: director.fieldInView = visible
    Component.onCompleted: director.fieldInView = visible

    SectionHead {
        id: head
        visible: view.titled
        x: 4
        y: 4
        width: view.width - 8
        title: view.director.finished ? qsTr("All places") : qsTranslate("DeskTabs", "Standings")
        remark: view.director.texts.fieldRemark
    }
    Caption {
        id: legend
        visible: !view.titled && text !== ""
        x: 8
        width: view.width - 16
        text: view.director.texts.filledLegend
    }
    Row {
        id: headings
        visible: view.sittingsShown > 0
        x: view.width - width - view.figureWidth
        y: head.y + head.height + 6

        Repeater {
            model: view.sittingsShown
            delegate: Figure {
                required property int index

                width: view.sittingWidth
                leftPadding: 4
                text: qsTr("Sitting %1").arg(view.director.latestStage - view.sittingsShown + index + 1)
                color: Theme.inkMuted
                horizontalAlignment: Text.AlignRight
                font.pixelSize: Theme.caption
                font.weight: Font.Normal
            }
        }
    }
    GridView {
        id: grid
        y: legend.visible ? legend.height + 4 : !view.titled ? 0 : headings.visible ? headings.y + headings.height + 4 : head.y + head.height + 10
        width: view.width
        height: view.columns > 1 ? view.lines * cellHeight : view.height - y
        cellWidth: Math.floor(view.width / view.columns)
        cellHeight: Math.floor(Math.max(view.lineHeight, Math.min(1.35 * view.lineHeight, (view.height - y) / view.lines)))
        flow: view.columns > 1 ? GridView.FlowTopToBottom : GridView.FlowLeftToRight
        model: view.director.field
        clip: true
        cacheBuffer: 0
        displayMarginBeginning: Theme.touch
        displayMarginEnd: Theme.touch
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollMark {}

        delegate: Tappable {
            id: line

            required property int index
            required property fieldRow row

            objectName: "entrant:" + row.name
            width: grid.cellWidth - (view.columns > 1 ? 8 : 0)
            height: grid.cellHeight
            text: (row.place > 0 ? row.place + ". " : "") + row.name + ", " + row.figure + ", " + row.aside
            enabled: !view.director.finished
            opacity: 1
            onActiveFocusChanged: if (activeFocus) grid.positionViewAtIndex(index, GridView.Contain)
            onActivated: {
                if (!menu.item)
                    menu.setSource("EntrantSheet.qml", { "director": view.director });
                (menu.item as EntrantSheet).ask(row);
            }

            FieldLine {
                z: -2
                anchors.fill: parent
                row: line.row
                showsPrize: view.director.finished && !view.director.hasSittings
                sittings: view.sittingsShown
                lastSitting: view.director.latestStage
                sittingWidth: view.sittingWidth
                figureWidth: view.figureWidth
            }
        }
    }
    Loader {
        id: menu
    }
}
