pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

ScoringKeys {
    id: page

    enum Arrangement { Unsized, Wide, Entering, BetweenRounds }

    required property GameModel model

    // A sheet is loaded by name, so that it and all that it uses stay out of the start-up.
    component LateSheet: Loader {
        required property string file
        required property var properties

        function open(): void {
            if (!item)
                setSource(file, properties);
            (item as Sheet).open();
        }
    }

    scoring: model

    VBox {
        anchors.fill: parent
        spacing: 0

        GameTopBar {
            scoring: page.model
            roomy: page.wide
            closes: page.entry.open && !page.wide
            title: page.wide && !page.entry.correcting ? page.model.texts.rulesName : page.model.title
            description: page.wide ? page.model.texts.format : page.model.texts.subtitle
            sheetText: !page.model.finished || page.wide || page.entry.open || page.model.sheet.roundsPlayed === 0 ? "" : page.model.sheet.chosen ? qsTr("Places") : qsTr("Sheet")
            onSendRequested: sending.open()
            onThisGameRequested: thisGame.open()
            onSheetToggled: {
                page.model.sheet.chosen = !page.model.sheet.chosen || page.model.payments.shown;
                page.model.payments.hide();
            }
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
    LateSheet {
        id: thisGame
        file: "../change/ThisGameSheet.qml"
        properties: ({ "scoring": page.model })
    }
    LateSheet {
        id: sending
        file: "../devices/SendSheet.qml"
        properties: ({ "send": page.model.send })
    }
    Connections {
        target: page.model.sheet

        function onNamesTapped(): void {
            thisGame.open();
        }
    }
}
