pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The first few of the standings, above the tables of the sitting to come.
VBox {
    id: leaders

    required property TournamentModel director

    signal allRequested

    spacing: 0

    HBox {
        Layout.topMargin: -6
        Layout.bottomMargin: -6

        SectionLabel {
            text: qsTranslate("DeskTabs", "Standings")
            leftPadding: 8
        }
        AppButton {
            objectName: "allStandings"
            kind: AppButton.Plain
            text: qsTr("Show all")
            textSize: Theme.small
            onActivated: leaders.allRequested()
        }
    }
    Repeater {
        model: Window.height >= 540 * Theme.figureScale ? leaders.director.leaders : null
        delegate: FieldLine {
            hasDetail: false
            Layout.fillWidth: true
            Layout.preferredHeight: (Window.height >= 620 ? 38 : 32) * Theme.figureScale
        }
    }
}
