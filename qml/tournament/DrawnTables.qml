pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The tables as they will be seated first.
VBox {
    id: draw

    required property NewTournamentModel setup
    property int columns: 1

    spacing: 8
    Layout.fillHeight: false

    HBox {
        visible: draw.setup.tables.count > 0
        Layout.topMargin: -8

        Heading {
            text: qsTr("%n table(s)", "", draw.setup.tableCount)
            font.pixelSize: Theme.body
            leftPadding: 4
        }
        AppButton {
            kind: AppButton.Plain
            iconName: "again"
            text: qsTr("Draw again")
            textSize: 14 * Theme.figureScale
            onActivated: draw.setup.drawAgain()
        }
    }
    Paragraph {
        visible: draw.setup.tables.count === 0
        text: draw.setup.roster.chosen.length < 2 ? qsTr("The tables are drawn as you tick the players.") : draw.setup.forecast
        color: Theme.inkMuted
        padding: 4
    }
    GridBox {
        columns: draw.columns
        columnSpacing: 8
        rowSpacing: 8

        Repeater {
            model: draw.setup.tables
            delegate: DrawnTile {
                Layout.fillWidth: true
                Layout.fillHeight: true
            }
        }
    }
    Paragraph {
        visible: draw.setup.tableCount > draw.setup.tables.count
        text: qsTr("And %n more table(s)", "", draw.setup.tableCount - draw.setup.tables.count)
        color: Theme.inkMuted
        font.pixelSize: Theme.small
        padding: 4
    }
}
