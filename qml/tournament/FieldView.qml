pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// Shows the standings. A tap on a player lets them leave or rebuy.
ListView {
    id: list

    required property TournamentModel director
    property string tappedName
    property bool tappedIsPlaying: false

    model: director.field
    clip: true
    cacheBuffer: 0
    displayMarginBeginning: Theme.touch
    displayMarginEnd: Theme.touch
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollMark {}

    onVisibleChanged: director.fieldInView = visible
    Component.onCompleted: director.fieldInView = visible

    delegate: Tappable {
        id: line

        required property int index
        required property fieldRow row

        objectName: "entrant:" + row.name
        width: list.width
        height: Theme.touch * Theme.figureScale
        text: row.place + ". " + row.name + ", " + row.figure + ", " + row.aside
        enabled: !list.director.finished
        opacity: 1
        onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(index, ListView.Contain)
        onActivated: {
            list.tappedName = row.name;
            list.tappedIsPlaying = row.playing;
            menu.open();
        }

        FieldLine {
            z: -2
            anchors.fill: parent
            row: line.row
            detail: row.aside
        }
    }

    OnDemand {
        id: menu
        sourceComponent: Sheet {
            id: sheet
            title: list.tappedName

            MenuRow {
                objectName: list.tappedIsPlaying ? "leave" : "rebuy"
                menu: sheet
                iconName: list.tappedIsPlaying ? "leave" : "chip"
                text: list.tappedIsPlaying ? qsTr("Leaves, and takes the stack out of play") : qsTr("Rebuy, for the next round")
                onChosen: list.tappedIsPlaying ? list.director.leave(list.tappedName) : list.director.join(list.tappedName, "")
            }
        }
    }
}
