pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

ScoringKeys {
    id: page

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

            // Loaded by name, so that a phone never compiles the wide layout, nor a desktop the narrow ones.
            readonly property string layout: page.width === 0 ? "" : page.wide ? "WideTable" : page.entry.open ? "CompactEntry" : "CompactTable"

            function show(): void {
                const sideways = Qt.binding(() => page.sideways);
                if (layout === "WideTable")
                    setSource("WideTable.qml", { "game": page.model });
                else if (layout === "CompactEntry")
                    setSource("CompactEntry.qml", { "scoring": page.model, "sideways": sideways });
                else if (layout === "CompactTable")
                    setSource("CompactTable.qml", { "game": page.model, "sideways": sideways });
            }

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.margins: page.wide ? 24 : 0
            Layout.topMargin: 0
            onLayoutChanged: show()
        }
    }
    OnDemand {
        id: menu
        sourceComponent: TableMenu {
            game: page.model
        }
    }
}
