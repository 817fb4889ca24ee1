import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// A tie at the end is the news, and stands above everything else.
VBox {
    id: banner

    required property GameModel game
    property bool showsStandings: false
    readonly property int split: game.texts.next.news.indexOf(": ") + 1

    objectName: "news"
    spacing: 2
    Accessible.role: Accessible.Heading
    Accessible.name: game.texts.next.news

    Announcer {
        text: banner.game.texts.next.news
    }
    Heading {
        text: banner.game.texts.next.news.slice(0, banner.split)
        color: Theme.gold
        font.pixelSize: Theme.headline
        font.weight: Font.Bold
        Accessible.ignored: true
    }
    Heading {
        text: banner.game.texts.next.news.slice(banner.split).trim()
        color: Theme.feltInk
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 14
        elide: Text.ElideMiddle
        font.pixelSize: Theme.headline
        font.weight: Font.Bold
        Accessible.ignored: true
    }
    Paragraph {
        text: banner.game.texts.next.contract !== "" ? banner.game.texts.next.contract : qsTr("They play on until one of them is ahead.")
        color: Theme.feltInkMuted
        font.pixelSize: Theme.small
    }
    Standings {
        visible: banner.showsStandings
        players: visible ? banner.game.sheet.players : []
        Layout.topMargin: 10
    }
}
