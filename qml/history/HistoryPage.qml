pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PlaceFrame {
    id: page

    required property HistoryModel model
    readonly property bool hasAny: model.games.count > 0 || model.filter.narrows
    readonly property bool filters: hasAny && !model.showsBin

    pageModel: model
    title: model.showsBin ? qsTr("Bin") : qsTr("History")
    nested: model.nested || model.showsBin
    onWideChanged: model.sideBySide = wide

    actions: [
        BarButton {
            objectName: "send"
            visible: page.model.preview !== null
            iconName: "share"
            label: qsTranslate("GameTopBar", "Send")
            labelled: page.width > 640 * Theme.textScale + 200
            onActivated: sending.open()

            OnDemand {
                id: sending
                sourceComponent: SendSheet {
                    send: page.model.preview ? page.model.preview.send : null
                }
            }
        },
        BarButton {
            objectName: "exportAll"
            visible: page.filters
            iconName: "print"
            label: qsTr("Export every game")
            labelled: page.width > 640 * Theme.textScale + 200
            onActivated: exporting.open()

            OnDemand {
                id: exporting
                sourceComponent: ExportSheet {
                    files: page.model.files
                }
            }
        },
        IconButton {
            objectName: "bin"
            visible: !page.model.showsBin
            iconName: "bin"
            text: qsTr("Bin")
            onActivated: page.model.showBin(true)
        }
    ]

    VBox {
        id: side
        width: preview.active ? Math.min(parent.width * 0.46, 372 * Theme.figureScale) : Math.min(parent.width, Theme.readingWidth)
        x: preview.active ? 0 : Math.round((parent.width - width) / 2)
        height: parent.height
        spacing: 0

        SearchField {
            objectName: "search"
            visible: page.filters
            hint: qsTr("Search names, notes and months")
            overFelt: true
            text: page.model.filter.search
            Layout.margins: page.wide ? 0 : Theme.controlMargin
            Layout.topMargin: 0
            Layout.bottomMargin: page.low ? 4 : Theme.controlMargin
            onTextEdited: page.model.filter.search = text
        }
        Paper {
            bleeds: !page.wide
            Layout.fillWidth: true
            Layout.fillHeight: true

            VBox {
                anchors.fill: parent
                anchors.topMargin: page.low ? 4 : Theme.controlMargin
                anchors.bottomMargin: page.wide ? 8 : 0
                spacing: 0

                FilterChips {
                    visible: page.filters
                    filter: page.model.filter
                    Layout.leftMargin: Theme.controlMargin
                    Layout.rightMargin: Theme.controlMargin
                }
                GameList {
                    visible: page.model.games.count > 0
                    history: page.model
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                }
                Slot {
                    visible: active
                    active: page.model.games.count === 0
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    sourceComponent: PageScroll {
                        EmptyNote {
                            iconName: page.model.showsBin ? "bin" : page.hasAny ? "search" : "history"
                            text: page.model.showsBin ? qsTr("The bin is empty. A game that you delete waits here, and can be brought back.")
                                : page.hasAny ? qsTr("No game matches.") : qsTr("Every game that you play is kept here. Older ones can be added too.")
                        }
                        AppButton {
                            objectName: "showAll"
                            visible: !page.model.showsBin
                            kind: AppButton.Tonal
                            text: page.hasAny ? qsTr("Show all games") : qsTr("Import old scores")
                            Layout.fillWidth: true
                            onActivated: page.hasAny ? page.model.filter.clear() : page.model.navigator.open(Page.Receive)
                        }
                        PaperButton {
                            visible: !page.model.showsBin
                            history: page.model
                            Layout.fillWidth: true
                        }
                    }
                }
            }
        }
    }
    // The file is loaded by name, so that a phone never compiles it.
    Loader {
        id: preview

        readonly property GamePreviewModel shown: page.model.preview

        x: side.width + 16
        width: parent.width - x
        height: parent.height
        active: page.wide && page.filters
        onShownChanged: setSource(shown ? "GamePreview.qml" : "", { "preview": shown })
    }
}
