import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Shown instead of everything else while the database cannot be opened.
Item {
    id: page

    required property Application app

    focus: true

    Paper {
        anchors.centerIn: parent
        width: Math.min(parent.width - 24, 520)
        height: Math.min(parent.height - 24, area.implicitHeight)

        ScrollArea {
            id: area
            anchors.fill: parent
            sideMargin: 24
            endMargin: 24
            spacing: 16

            Icon {
                name: "warning"
                color: Theme.alert
                size: 40
            }
            Heading {
                text: qsTr("Remi cannot open its scores")
                wrapMode: Text.Wrap
            }
            Paragraph {
                objectName: "fault"
                text: page.app.fault
            }
            Paragraph {
                visible: page.app.rescue !== ""
                text: qsTr("There is a good backup: %1. Restoring it keeps the damaged file too.").arg(page.app.rescue)
            }
            AppButton {
                objectName: "rescue"
                visible: page.app.rescue !== ""
                text: qsTr("Restore the backup")
                iconName: "undo"
                Layout.fillWidth: true
                onActivated: page.app.restore(page.app.rescue)
            }
            AppButton {
                kind: page.app.rescue === "" ? AppButton.Primary : AppButton.Tonal
                objectName: "tryAgain"
                text: qsTr("Try again")
                iconName: "again"
                Layout.fillWidth: true
                onActivated: page.app.start()
            }
        }
    }
}
