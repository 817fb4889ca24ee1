import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Stands on the felt above the tables, with the clock and the night's figures.
HBox {
    id: header

    required property TournamentModel director
    required property bool roomy
    readonly property ClockModel clock: director.clock

    spacing: 12

    AppLabel {
        objectName: "clock"
        visible: text !== ""
        text: header.clock.time
        color: header.clock.overdue ? Theme.gold : Theme.feltInk
        font.pixelSize: header.roomy ? 56 : 32
        font.weight: Font.Bold
    }
    Figure {
        visible: header.clock.time !== ""
        text: header.clock.caption
        color: Theme.feltInkMuted
        horizontalAlignment: Text.AlignLeft
        font.pixelSize: 14
        font.weight: Font.Normal
        Layout.fillWidth: !header.roomy
    }
    AppButton {
        objectName: "toggleClock"
        visible: header.clock.time !== ""
        kind: AppButton.Bright
        iconName: header.clock.running ? "pause" : "play"
        text: header.clock.running ? qsTr("Pause") : qsTr("Start")
        textSize: 16
        onActivated: header.clock.toggle()
    }
    Item {
        visible: header.roomy
        Layout.fillWidth: true
    }
    FeltFigures {
        visible: header.roomy
        figures: header.roomy ? header.director.figures : null
    }
}
