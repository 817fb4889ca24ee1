pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Every way in which a game leaves Remi, with the code for another phone first.
Sheet {
    id: sheet

    required property SendModel send
    property sendTexts texts
    property bool showsFiles: false
    // Someone who closes the sheet and has picked nothing has shown the code.
    property bool hasPicked: false

    component Way: AppButton {
        kind: AppButton.Tonal
        guarded: true
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }

    function pick(): void {
        hasPicked = true;
        close();
    }

    title: showsFiles ? qsTr("Other files") : qsTr("Send this game")
    closeText: qsTranslate("TopBar", "Close")
    onAboutToShow: {
        send.open();
        texts = send.texts;
        showsFiles = hasPicked = false;
    }
    onClosed: if (send && !hasPicked && !showsFiles && texts.code !== "") send.markSent()

    VBox {
        visible: !sheet.showsFiles
        spacing: 8

        Rectangle {
            // A scanner needs two pixels to a module, and the buttons under the code should be in view.
            readonly property real side: Math.min(sheet.width - 24, Math.max(2 * code.modules, 200, Math.min(340, sheet.roomHeight - 320 * Theme.figureScale)))

            visible: code.url !== ""
            implicitWidth: side
            implicitHeight: side
            radius: Theme.fieldRadius
            color: "white"
            border.color: Theme.line
            Layout.alignment: Qt.AlignHCenter

            QrCode {
                id: code
                objectName: "code"
                anchors.fill: parent
                url: sheet.texts.code
            }
        }
        VBox {
            spacing: 0

            Paragraph {
                objectName: "sendHint"
                text: sheet.texts.code !== "" ? qsTr("Point the other phone at this") : qsTr("This game is too large for a code")
                font.weight: Font.DemiBold
                horizontalAlignment: Text.AlignHCenter
            }
            Paragraph {
                text: sheet.texts.code !== "" ? qsTr("Tap Receive on it first") : sheet.texts.detail
                color: Theme.inkMuted
                font.pixelSize: Theme.small
                horizontalAlignment: Text.AlignHCenter
            }
        }
        Way {
            objectName: "sendLink"
            kind: AppButton.Primary
            iconName: sheet.texts.hasLink ? "link" : "share"
            text: sheet.texts.hasLink ? qsTr("Send a link") : qsTr("Send a file")
            Layout.minimumHeight: Theme.bar
            onActivated: {
                sheet.pick();
                sheet.send.sendLink();
            }
        }
        HBox {
            spacing: 8

            Way {
                objectName: "sendPicture"
                iconName: "picture"
                text: qsTr("Picture")
                onActivated: {
                    sheet.pick();
                    sheet.send.sendPicture();
                }
            }
            Way {
                objectName: "sendText"
                iconName: "lines"
                text: qsTr("Text")
                onActivated: {
                    sheet.pick();
                    sheet.send.sendText();
                }
            }
        }
        Way {
            objectName: "share"
            visible: sheet.send !== null && sheet.send.canHost
            iconName: "phone"
            text: qsTr("Share with phones")
            onActivated: {
                sheet.pick();
                sheet.send.host();
            }
        }
        Tappable {
            objectName: "otherFiles"
            text: qsTr("Other files")
            horizontalPadding: 4
            guarded: true
            Layout.fillWidth: true
            Layout.topMargin: -4
            onActivated: sheet.showsFiles = true

            contentItem: HBox {
                spacing: 4

                AppLabel {
                    text: qsTr("Other files")
                    color: Theme.primary
                    Layout.fillWidth: true
                    Accessible.ignored: true
                }
                Caption {
                    visible: Theme.textScale < 1.5
                    text: qsTr("PDF, spreadsheet")
                    font.pixelSize: Theme.small
                    Accessible.ignored: true
                }
                Icon {
                    name: "right"
                    color: Theme.inkMuted
                    size: 18
                }
            }
        }
    }
    Repeater {
        model: sheet.showsFiles ? ["seats", "places", "pdf", "xlsx", "csv", "json"] : []
        delegate: MenuRow {
            required property int index
            required property string modelData

            objectName: "export:" + modelData
            visible: index > 1 || (sheet.texts.tournament && sheet.texts.finished === (index === 1))
            menu: sheet
            iconName: ["print", "trophy", "print", "sheet", "sheet", "share"][index]
            text: [qsTr("The seating list, to print"), qsTr("The places (CSV)"), qsTr("PDF, to print"), qsTr("A spreadsheet (xlsx)"), qsTr("A spreadsheet (CSV)"), qsTr("A file for another Remi")][index]
            onChosen: sheet.send.save(modelData)
        }
    }
}
