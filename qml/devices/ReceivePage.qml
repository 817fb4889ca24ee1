pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The camera is already looking. Under it are the other ways in, and the way out for the whole book.
Item {
    id: page

    required property ReceiveModel model
    readonly property bool sideways: width > height && height < 480
    readonly property bool floats: width > Theme.readingWidth + 48 && !sideways
    readonly property bool scans: model.canScan && model.cameraFault === ""
    // The camera's picture lies over all that Qt draws, so it makes way for a sheet.
    readonly property rect camera: scans && Notices.openSheets === 0 ? Qt.rect(column.x + grid.x + finder.x, page.y + grid.y + finder.y, finder.width, finder.height) : Qt.rect(0, 0, 0, 0)

    focus: true
    onCameraChanged: model.placeCamera(camera.x, camera.y, camera.width, camera.height)

    VBox {
        id: column
        x: Math.round((page.width - width) / 2)
        width: page.floats ? Theme.readingWidth : page.width
        height: page.floats ? Math.min(page.height - 24, page.model.canScan ? 760 : 420 * Theme.textScale) : page.height
        spacing: 0

        TopBar {
            title: qsTranslate("HomePage", "Receive")
            subtitle: qsTr("A game, a whole book or a sheet")
            closes: true
            onBack: page.model.back()

            BarButton {
                objectName: "earlier"
                visible: page.model.files.imports.count > 0
                iconName: "history"
                label: qsTr("Received earlier")
                labelled: page.floats
                onActivated: earlier.open()
            }
        }
        GridBox {
            id: grid
            columns: page.sideways ? 2 : 1
            rowSpacing: 0
            columnSpacing: 0

            Item {
                id: finder

                // The camera's picture would hide a message.
                readonly property bool repelsNotices: page.scans

                objectName: "finder"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.minimumHeight: 120

                ScrollArea {
                    anchors.centerIn: parent
                    visible: !page.scans
                    width: parent.width
                    height: Math.min(parent.height, implicitHeight)
                    widest: 420
                    sideMargin: 24
                    endMargin: 8
                    spacing: 12

                    Icon {
                        visible: finder.height > 200 * Theme.textScale
                        name: page.model.canScan ? "scan" : "import"
                        color: Theme.feltInkMuted
                        size: 56
                        Layout.alignment: Qt.AlignHCenter
                    }
                    Paragraph {
                        objectName: "cameraFault"
                        text: page.model.cameraFault || qsTr("Paste a link from the chat, or open a file: a game, a whole book, or a score sheet of your own.")
                        color: Theme.feltInk
                        horizontalAlignment: Text.AlignHCenter

                        Announcer {
                            text: page.model.cameraFault
                        }
                    }
                    AppButton {
                        objectName: "scanAgain"
                        visible: page.model.canScan
                        kind: AppButton.Bright
                        text: qsTr("Try the camera again")
                        Layout.alignment: Qt.AlignHCenter
                        Layout.maximumWidth: finder.width - 48
                        onActivated: page.model.scan()
                    }
                }
            }
            Paper {
                bleeds: !page.floats
                implicitHeight: ways.implicitHeight
                Layout.fillWidth: true
                Layout.fillHeight: page.sideways
                Layout.preferredWidth: 1

                ScrollArea {
                    id: ways
                    anchors.fill: parent
                    sideMargin: Theme.controlMargin
                    endMargin: 12

                    Paragraph {
                        text: qsTr("Nothing is added until you say so")
                        color: Theme.inkMuted
                        font.pixelSize: Theme.small
                        horizontalAlignment: Text.AlignHCenter
                    }
                    GridBox {
                        columns: ways.width < 300 * Theme.textScale ? 1 : 2
                        rowSpacing: 8
                        columnSpacing: 8

                        Repeater {
                            model: 2
                            delegate: AppButton {
                                required property int index

                                objectName: index === 0 ? "importPasted" : "importFile"
                                kind: AppButton.Tonal
                                iconName: index === 0 ? "link" : "folder"
                                text: index === 0 ? qsTr("Paste") : qsTr("Open a file")
                                guarded: true
                                Layout.fillWidth: true
                                Layout.preferredWidth: 1
                                Layout.minimumHeight: Theme.bar
                                onActivated: index === 0 ? page.model.paste() : page.model.openFile()
                            }
                        }
                    }
                    JobBar {
                        job: page.model.files.job
                    }
                    AppButton {
                        objectName: "sendBook"
                        enabled: !page.model.files.job.running
                        kind: AppButton.Plain
                        iconName: "share"
                        text: qsTr("Send my whole book")
                        Layout.fillWidth: true
                        onActivated: page.model.files.save("json")
                    }
                }
            }
        }
    }
    OnDemand {
        id: earlier
        sourceComponent: EarlierSheet {
            files: page.model.files
        }
    }
}
