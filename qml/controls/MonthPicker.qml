pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi

// One month of days to tap.
VBox {
    id: picker

    readonly property date today: new Date()
    // This counts months from the present one.
    property int offset: 0
    readonly property date first: dayOf(1)
    readonly property int blanks: (first.getDay() - Qt.locale().firstDayOfWeek + 7) % 7
    readonly property int days: new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate()
    readonly property real pitch: width / 7

    signal picked(date day)

    // Noon is on the same day whatever the clocks do that night.
    function dayOf(number: int): date {
        return new Date(today.getFullYear(), today.getMonth() + offset, number, 12);
    }

    spacing: 0

    HBox {
        spacing: 0

        IconButton {
            objectName: "monthBefore"
            iconName: "left"
            text: qsTr("The month before")
            ink: Theme.primary
            onActivated: picker.offset -= 1
        }
        Figure {
            text: Qt.locale().standaloneMonthName(picker.first.getMonth()) + " " + picker.first.getFullYear()
            font.pixelSize: Theme.body
            Layout.fillWidth: true
        }
        IconButton {
            objectName: "monthAfter"
            iconName: "right"
            text: qsTr("The month after")
            ink: Theme.primary
            onActivated: picker.offset += 1
        }
    }
    Row {
        Layout.preferredWidth: 1

        Repeater {
            model: 7
            delegate: Figure {
                required property int index

                width: picker.pitch
                text: Qt.locale().standaloneDayName((Qt.locale().firstDayOfWeek + index) % 7, Locale.ShortFormat)
                color: Theme.inkMuted
                font.pixelSize: Theme.caption
                Accessible.ignored: true
            }
        }
    }
    Item {
        implicitHeight: Math.ceil((picker.blanks + picker.days) / 7) * Theme.touch
        Layout.fillWidth: true

        Repeater {
            model: picker.days
            delegate: Tappable {
                id: cell

                required property int index
                readonly property int place: picker.blanks + index
                readonly property bool isToday: picker.offset === 0 && index + 1 === picker.today.getDate()

                objectName: "day" + (index + 1)
                x: place % 7 * (picker.width - width) / 6
                y: Math.floor(place / 7) * Theme.touch
                width: Math.max(Theme.touch, picker.pitch)
                text: picker.dayOf(index + 1).toLocaleDateString(Qt.locale())
                edge: isToday ? Theme.primary : "transparent"
                guarded: true
                onActivated: picker.picked(picker.dayOf(index + 1))

                Figure {
                    anchors.fill: parent
                    text: (cell.index + 1).toString()
                    font.pixelSize: 16 * Theme.figureScale
                    font.weight: cell.isToday ? Font.Bold : Font.Normal
                    Accessible.ignored: true
                }
            }
        }
    }
}
