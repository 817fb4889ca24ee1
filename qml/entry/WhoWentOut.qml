pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// An entry starts with one tap on the name of whoever went out.
VBox {
    id: prompt

    required property EntryModel entry
    // A line above the question, for what the header has no room to say.
    property string lead
    property bool showsKeys: false
    readonly property bool asks: entry.asksWhoWentOut && !entry.parked
    readonly property int perRow: Math.max(1, Math.floor((width + Theme.keyGap) / ((showsKeys ? 150 : 56) * Theme.figureScale + Theme.keyGap)))
    readonly property int rowCount: Math.max(1, Math.ceil(entry.candidates.count / perRow))

    spacing: 0

    Caption {
        objectName: "lead"
        visible: text !== ""
        text: prompt.entry.texts.senders !== "" ? prompt.entry.texts.senders : prompt.lead
        color: prompt.entry.texts.senders !== "" ? Theme.primary : Theme.inkMuted
        elide: Text.ElideMiddle
        font.pixelSize: Theme.small
        leftPadding: 4
        topPadding: 6
        Layout.fillWidth: true
        Layout.bottomMargin: prompt.asks ? -6 : 6
    }
    HBox {
        visible: prompt.asks
        spacing: 0

        Heading {
            text: qsTr("Who went out?")
            leftPadding: 4
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 14
        }
        AppButton {
            objectName: "nobody"
            kind: AppButton.Plain
            text: qsTr("Nobody")
            shortcut: prompt.showsKeys ? "0" : ""
            horizontalPadding: 8
            guarded: true
            onActivated: prompt.entry.pressAt(EntryKey.WentOut, -1)
        }
    }
    GridBox {
        visible: prompt.asks
        columns: Math.max(1, Math.ceil(prompt.entry.candidates.count / prompt.rowCount))
        columnSpacing: Theme.keyGap
        rowSpacing: Theme.keyGap

        Repeater {
            model: prompt.entry.candidates
            delegate: AppButton {
                required property int index
                required property playerRow row

                objectName: "out:" + row.name
                text: prompt.showsKeys && row.name.length < 16 ? row.name : row.shortName
                smallestText: 10
                shortcut: prompt.showsKeys && index < 9 ? (index + 1).toString() : ""
                horizontalPadding: 4
                guarded: true
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: prompt.rowCount > 1 && !prompt.showsKeys ? Theme.touch : Theme.bar
                Accessible.name: qsTr("%1 went out").arg(row.name)
                onActivated: prompt.entry.pressAt(EntryKey.WentOut, index)
            }
        }
    }
    HBox {
        visible: !prompt.asks
        spacing: Theme.keyGap
        Layout.topMargin: 4

        AppButton {
            objectName: "discard"
            visible: prompt.entry.parked
            kind: AppButton.Tonal
            text: qsTr("Clear")
            guarded: true
            Layout.preferredHeight: Theme.bar
            onActivated: prompt.entry.press(EntryKey.Discard)
        }
        AppButton {
            objectName: "enterScores"
            text: prompt.entry.parked ? qsTr("Go on typing") : qsTr("Enter the scores")
            shortcut: prompt.showsKeys ? qsTr("Enter", "the key") : ""
            guarded: true
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.bar
            onActivated: prompt.entry.press(EntryKey.Open)
        }
    }
}
