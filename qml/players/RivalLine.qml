import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// How often a player has finished ahead of one rival, and how often behind.
HBox {
    id: line

    required property rivalRow row
    required property color ink
    readonly property real figureWidth: (row.ahead + row.behind > 999 ? 44 : 24) * Theme.figureScale

    objectName: "rival:" + row.name + " " + row.ahead + "–" + row.behind
    spacing: 8
    Layout.preferredHeight: Math.ceil(Theme.small * 1.3)
    Layout.fillHeight: false
    Layout.leftMargin: 4
    Layout.rightMargin: 4
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("%1: ahead %2, behind %3").arg(row.name).arg(row.ahead).arg(row.behind)

    AppLabel {
        text: line.row.name
        fontSizeMode: Text.FixedSize
        font.pixelSize: Theme.small
        font.weight: Font.Normal
        Layout.preferredWidth: 72 * Theme.figureScale
        Accessible.ignored: true
    }
    Figure {
        text: line.row.ahead.toString()
        horizontalAlignment: Text.AlignRight
        font.pixelSize: Theme.small
        font.weight: Font.Bold
        Layout.preferredWidth: line.figureWidth
        Accessible.ignored: true
    }
    Item {
        id: bars

        readonly property real split: (line.row.ahead + line.row.behind === 0 ? 0.5 : line.row.ahead / (line.row.ahead + line.row.behind)) * width

        implicitHeight: 10
        Layout.fillWidth: true

        Rectangle {
            width: Math.max(0, bars.split - 1)
            height: 10
            radius: 5
            color: line.ink
        }
        Rectangle {
            x: bars.split + 1
            width: Math.max(0, bars.width - x)
            height: 10
            radius: 5
            color: Theme.outline
        }
    }
    Figure {
        text: line.row.behind.toString()
        color: Theme.inkMuted
        horizontalAlignment: Text.AlignRight
        font.pixelSize: Theme.small
        Layout.preferredWidth: line.figureWidth
        Accessible.ignored: true
    }
}
