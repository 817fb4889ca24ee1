import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property NewGameModel model

    pageModel: model
    title: qsTr("New game")
    subtitle: height <= 480 * Theme.figureScale ? model.rules.name : ""
    actions: IconButton {
        objectName: "rules"
        iconName: "book"
        text: qsTr("Rules")
        onActivated: page.model.openRules()
    }
    banner: RulesBanner {
        name: page.model.rules.name
        summary: page.model.rules.summary
        emblem: page.model.rules.emblem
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
                text: page.model.roster.players.count > 0 ? qsTr("Tap in seat order") : qsTr("Add in seat order")
                font.pixelSize: Theme.small
                Layout.maximumWidth: page.width - 2 * Theme.textMargin
            }
        }
        PlayerPicker {
            id: picker
            roster: page.model.roster
            onFinished: page.model.start()
        }
        GameOptions {
            setup: page.model
        }
    }
    MainButton {
        objectName: "start"
        enabled: picker.count >= page.model.fewestPlayers && picker.count <= page.model.roster.most
        text: enabled ? qsTr("Start with %n player(s)", "", picker.count) : picker.count > page.model.roster.most ? qsTr("%n player(s) at most", "", page.model.roster.most) : qsTr("Pick the players")
        onActivated: if (page.model.roster.addTyped()) page.model.start()
    }
}
