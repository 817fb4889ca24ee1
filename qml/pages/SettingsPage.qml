import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property SettingsModel model
    readonly property list<int> textSizes: [100, 125, 150, 200]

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
            options: page.textSizes.map(percent => qsTr("%1%").arg(percent))
            current: page.textSizes.indexOf(page.model.textPercent)
            onChosen: index => page.model.textPercent = page.textSizes[index]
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
