import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property SettingsModel model

    pageModel: model
    title: qsTr("Settings")

    PageScroll {
        SectionLabel {
            text: qsTr("Theme")
        }
        Choice {
            objectName: "theme"
            options: [qsTr("As the system"), qsTr("Light"), qsTr("Dark")]
            current: page.model.theme
            onChosen: index => page.model.theme = index
        }
        SectionLabel {
            text: qsTr("Text size")
            Layout.topMargin: 12
        }
        Choice {
            objectName: "textSize"
            options: ["100%", "125%", "150%", "175%", "200%"]
            current: (page.model.textPercent - 100) / 25
            onChosen: index => page.model.textPercent = 100 + 25 * index
        }
        AppSwitch {
            objectName: "keepAwake"
            text: qsTr("Keep the screen awake in a game")
            on: page.model.keepAwake
            Layout.fillWidth: true
            Layout.topMargin: 12
            onActivated: page.model.keepAwake = !on
        }
        SectionLabel {
            text: qsTr("Your scores are in")
            Layout.topMargin: 12
        }
        Tile {
            Paragraph {
                text: page.model.dataPath
                font.pixelSize: Theme.small
            }
        }
        Caption {
            text: qsTr("Remi %1").arg(page.model.version)
            padding: 4
        }
    }
}
