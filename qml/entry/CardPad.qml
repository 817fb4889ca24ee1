import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// These keys stand in for the keypad while a field is counted by its cards.
VBox {
    id: pad

    required property EntryModel entry
    required property string advanceText

    spacing: Theme.keyGap

    RankKeys {
        Layout.preferredHeight: 156
        onPicked: rank => pad.entry.press(EntryKey.AddCard, rank)
        onErased: pad.entry.press(EntryKey.Erase)
    }
    HBox {
        spacing: Theme.keyGap
        Layout.preferredHeight: Theme.touch

        Key {
            objectName: "digits"
            text: qsTr("Type a number")
            face: "123"
            faceSize: Theme.body
            tonal: true
            Layout.preferredWidth: 48
            onActivated: pad.entry.press(EntryKey.SwitchPad)
        }
        Key {
            objectName: "newMeld"
            enabled: pad.entry.tally.empty || pad.entry.tally.melding
            text: pad.entry.tally.empty ? qsTr("No cards") : qsTr("New meld")
            faceSize: Theme.body
            tonal: true
            Layout.preferredWidth: 102
            onActivated: pad.entry.tally.empty ? pad.entry.press(EntryKey.NoCards) : pad.entry.press(EntryKey.NewMeld)
        }
        Key {
            objectName: "advance"
            text: pad.advanceText
            faceSize: Theme.body
            fill: Theme.primary
            ink: Theme.inkOnPrimary
            edge: "transparent"
            guarded: pad.entry.complete
            Layout.preferredWidth: 102
            onActivated: pad.entry.press(EntryKey.Enter)
        }
    }
}
