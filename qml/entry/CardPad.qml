import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Stands in for the keypad while a field is counted by its cards.
VBox {
    id: pad

    required property EntryModel entry
    required property string advanceText
    readonly property TallyModel tally: entry.tally

    spacing: Theme.keyGap

    RankKeys {
        Layout.preferredHeight: 156
        onPicked: rank => pad.tally.add(rank)
        onErased: pad.tally.removeLast()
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
            onActivated: pad.tally.toggle()
        }
        Key {
            objectName: "newMeld"
            enabled: pad.tally.empty || pad.tally.melding
            text: pad.tally.empty ? qsTr("No cards") : qsTr("New meld")
            faceSize: Theme.body
            tonal: true
            Layout.preferredWidth: 102
            onActivated: pad.tally.empty ? pad.entry.type("0") : pad.tally.startGroup()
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
            onActivated: pad.entry.advance()
        }
    }
}
