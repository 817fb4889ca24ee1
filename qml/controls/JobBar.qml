import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The progress of long work. Work that is over in a moment never shows it.
HBox {
    id: bar

    required property Job job

    visible: job.running && !grace.running
    spacing: 8
    Layout.fillHeight: false
    Layout.leftMargin: Theme.textMargin
    Layout.rightMargin: 4

    Timer {
        id: grace
        interval: 300
        running: bar.job.running
    }
    Rectangle {
        readonly property real value: bar.job.fraction

        objectName: "jobProgress"
        implicitHeight: 8
        radius: 4
        color: Theme.tonal
        Layout.fillWidth: true
        Accessible.role: Accessible.ProgressBar
        Accessible.name: qsTr("Working")

        Rectangle {
            width: Math.max(8, parent.width * bar.job.fraction)
            height: 8
            radius: 4
            color: Theme.primary
        }
    }
    AppButton {
        objectName: "cancelJob"
        kind: AppButton.Plain
        text: qsTr("Cancel")
        onActivated: bar.job.cancel()
    }
}
