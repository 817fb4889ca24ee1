pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

Sheet {
    id: sheet

    required property Chooser chooser
    required property url start
    readonly property FolderModel folder: FolderModel {
        onChanged: list.positionViewAtBeginning()
        onPicked: file => {
            sheet.close();
            sheet.chooser.fileChosen(file);
        }
    }

    Component.onCompleted: {
        folder.start(start);
        open();
    }

    Choice {
        objectName: "place"
        options: sheet.folder.places
        current: sheet.folder.place
        onChosen: index => sheet.folder.goToPlace(index)
    }
    HBox {
        spacing: 4

        AppField {
            objectName: "path"
            label: qsTr("Folder or file")
            text: sheet.folder.path
            onAccepted: sheet.folder.choose(text)
        }
        IconButton {
            objectName: "parentFolder"
            enabled: sheet.folder.hasParent
            iconName: "up"
            ink: Theme.ink
            text: qsTr("The folder above")
            Layout.alignment: Qt.AlignBottom
            onActivated: sheet.folder.choose("..")
        }
    }
    ListView {
        id: list

        model: sheet.folder.entries
        clip: true
        cacheBuffer: 0
        displayMarginBeginning: Theme.touch
        displayMarginEnd: Theme.touch
        boundsBehavior: Flickable.StopAtBounds
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(2 * Theme.touch, Math.min(336, sheet.roomHeight - 300 * Theme.figureScale))
        T.ScrollBar.vertical: ScrollMark {}

        delegate: Tappable {
            id: line

            required property int index
            required property folderEntry row

            objectName: "file:" + row.name
            width: list.width
            text: row.name
            horizontalPadding: 8
            guarded: true
            onActivated: sheet.folder.choose(row.name)
            onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(index, ListView.Contain)

            contentItem: HBox {
                spacing: 12

                Icon {
                    name: line.row.isFolder ? "folder" : "sheet"
                    color: line.row.isFolder ? Theme.primary : Theme.inkMuted
                }
                AppLabel {
                    text: line.row.name
                    elide: Text.ElideMiddle
                    Layout.fillWidth: true
                }
                Caption {
                    text: line.row.detail
                }
            }
        }

        Paragraph {
            anchors.fill: parent
            visible: list.count === 0
            text: qsTr("This folder is empty.")
            color: Theme.inkMuted
            horizontalAlignment: Text.AlignHCenter
        }
    }
    AppButton {
        objectName: "cancel"
        kind: AppButton.Plain
        text: qsTr("Cancel")
        Layout.alignment: Qt.AlignRight
        onActivated: sheet.close()
    }
}
