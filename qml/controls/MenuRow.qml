import QtQuick
import QtQuick.Layouts
import Remi

// A line in a Sheet. It closes the sheet, and then acts.
Tappable {
    id: row

    required property Sheet menu
    property string iconName

    signal chosen

    horizontalPadding: 8
    guarded: true
    Layout.fillWidth: true
    onActivated: {
        menu.close();
        chosen();
    }

    contentItem: HBox {
        spacing: 16

        Icon {
            visible: name !== ""
            name: row.iconName
            color: Theme.inkMuted
        }
        Paragraph {
            text: row.text
            font.weight: Font.Medium
            Accessible.ignored: true
        }
    }
}
