pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The heading of the panel in a wide window. It says who went out, which a tap changes.
HBox {
    id: heading

    required property EntryModel entry

    signal keypadToggled

    spacing: 0

    Tappable {
        objectName: "entryHeading"
        text: heading.entry.texts.heading
        Layout.fillWidth: true
        onActivated: menu.open()

        Item {
            anchors.fill: parent
            anchors.leftMargin: 4

            Heading {
                id: words
                width: Math.min(implicitWidth, parent.width - 22)
                height: parent.height
                text: heading.entry.texts.heading
                elide: Text.ElideMiddle
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 14
            }
            Icon {
                anchors.verticalCenter: parent.verticalCenter
                x: words.width + 4
                name: "down"
                color: Theme.inkMuted
                size: 18
            }
        }
    }
    Tag {
        objectName: "doubled"
        text: heading.entry.doubled ? "×2" : ""
        strong: true
        Layout.rightMargin: 4
        Accessible.name: qsTr("Counts double")
    }
    IconButton {
        objectName: "keypadToggle"
        iconName: "keypad"
        text: qsTr("Show or hide the keypad")
        ink: Theme.inkMuted
        onActivated: heading.keypadToggled()
    }
    IconButton {
        objectName: "closeEntry"
        iconName: "close"
        text: qsTr("Close")
        ink: Theme.inkMuted
        onActivated: heading.entry.press(EntryKey.Close)
    }
    OnDemand {
        id: menu
        sourceComponent: RoundMenu {
            entry: heading.entry
        }
    }
}
