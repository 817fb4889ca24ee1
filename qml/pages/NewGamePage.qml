import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property NewGameModel model

    pageModel: model
    title: qsTr("New game")
    subtitle: height <= 480 * Theme.figureScale ? model.title : ""
    actions: IconButton {
        objectName: "rules"
        iconName: "book"
        text: qsTr("Rules")
        onActivated: page.model.openRules()
    }
    banner: RulesBanner {
        name: page.model.title
        summary: page.model.summary
        emblem: page.model.emblem
    }

    PageScroll {
        spacing: 12

        GridBox {
            columns: page.width < 320 * Theme.textScale ? 1 : 2
            Layout.leftMargin: 4
            Layout.rightMargin: 4

            Heading {
                text: qsTr("Who is playing?")
            }
            Caption {
                text: page.model.players.count > 0 ? qsTr("Tap in seat order") : qsTr("Add in seat order")
                font.pixelSize: Theme.small
            }
        }
        PlayerPicker {
            players: page.model.players
            onToggled: name => page.model.toggle(name)
            onNamed: typed => {
                if (typed === "" && page.model.canStart)
                    page.model.start();
                else if (page.model.addName(typed))
                    nameTaken();
            }
        }
        GameOptions {
            setup: page.model
        }
    }
    MainButton {
        objectName: "start"
        enabled: page.model.canStart
        text: enabled ? qsTr("Start with %n player(s)", "", page.model.chosen.length) : qsTr("Pick the players")
        onActivated: page.model.start()
    }
}
