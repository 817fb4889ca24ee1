import QtQuick
import Remi
import Remi.ViewModels

// Who has won a club night, with the podium where there is room for it.
Item {
    id: header

    required property TournamentModel director
    readonly property bool beside: width >= 680 * Theme.figureScale
    readonly property bool hasPodium: director.podium.count > 0 && (beside || Window.height >= 720 * Theme.figureScale)

    implicitHeight: beside && hasPodium ? 190 : banner.implicitHeight + (hasPodium ? 160 : 0)

    WinnerBanner {
        id: banner
        y: header.beside ? Math.round((header.height - height - (figures.visible ? figures.height + 16 : 0)) / 2) : 0
        width: header.beside && header.hasPodium ? header.width - podium.width - 24 : header.width
        headline: header.director.texts.outcome.headline
        detail: header.director.texts.outcome.detail
        crowned: !header.hasPodium
    }
    FeltFigures {
        id: figures
        visible: header.beside && header.hasPodium && width <= banner.width
        y: banner.y + banner.height + 16
        figures: header.director.figures
        figureSize: 22
        labelSize: 13
        alignsRight: false
    }
    Podium {
        id: podium
        visible: header.hasPodium
        x: header.width - width
        y: header.height - height
        width: header.beside ? 420 : header.width
        height: header.beside ? 190 : 152
        steps: header.director.podium
    }
}
