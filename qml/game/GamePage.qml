pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

ScoringKeys {
    id: page

    enum Arrangement { Unsized, Wide, Entering, BetweenRounds }

    required property GameModel model

    scoring: model

    VBox {
        anchors.fill: parent
        spacing: 0

        GameTopBar {
            scoring: page.model
            roomy: page.wide
            closes: page.entry.open && !page.wide
            title: page.wide && !page.entry.correcting ? page.model.rulesName : page.model.title
            subtitle: page.wide ? page.model.formatText : page.model.subtitle
            onMenuRequested: menu.open()
        }
        Loader {
            id: body

            readonly property int arrangement: page.width === 0 ? GamePage.Unsized : page.wide ? GamePage.Wide : page.entry.open ? GamePage.Entering : GamePage.BetweenRounds

            // The files are loaded by name, so that a phone never compiles the wide one, nor a desktop the narrow ones.
            function show(): void {
                const sideways = Qt.binding(() => page.sideways);
                if (arrangement === GamePage.Wide)
                    setSource("WideTable.qml", { "game": page.model });
                else if (arrangement === GamePage.Entering)
                    setSource("CompactEntry.qml", { "scoring": page.model, "sideways": sideways });
                else if (arrangement === GamePage.BetweenRounds)
                    setSource("CompactTable.qml", { "game": page.model, "sideways": sideways });
            }

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.margins: page.wide ? 24 : 0
            Layout.topMargin: 0
            onArrangementChanged: show()
        }
    }
    Loader {
        id: menu

        // Loaded by name, so that the menu and all that it uses stay out of the start-up.
        function open(): void {
            if (!item)
                setSource("TableMenu.qml", { "game": page.model });
            (item as Sheet).open();
        }
    }
}
