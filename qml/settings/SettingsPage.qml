import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property SettingsModel model

    pageModel: model
    title: qsTr("Settings")

    JobBar {
        job: page.model.files.job
    }
    PageScroll {
        SectionLabel {
            text: qsTr("Language")
        }
        Choice {
            objectName: "language"
            options: [qsTr("As the system"), "English", "Română", "Norsk bokmål"]
            current: page.model.language
            onChosen: index => page.model.language = index
        }
        SectionLabel {
            text: qsTr("Theme")
            Layout.topMargin: 12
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
        CurrencyRow {
            session: page.model.session
        }
        Backups {
            files: page.model.files
            Layout.topMargin: 12
        }
        Tile {
            visible: page.model.browserStorage !== ""
            Layout.topMargin: 4

            Paragraph {
                objectName: "storage"
                text: page.model.browserStorage
                font.pixelSize: Theme.small
            }
        }
        Tile {
            visible: page.model.browserStorage === ""
            spacing: 2
            Layout.topMargin: 4

            Caption {
                text: qsTr("Your scores are in")
                Layout.fillWidth: true
            }
            Paragraph {
                text: page.model.dataPath
                font.pixelSize: Theme.small
            }
            Caption {
                text: qsTr("Automatic backups are in")
                Layout.fillWidth: true
                Layout.topMargin: 8
            }
            Paragraph {
                text: page.model.backupPath
                font.pixelSize: Theme.small
            }
            AppButton {
                visible: page.model.canShowFolder
                kind: AppButton.Tonal
                iconName: "folder"
                text: qsTr("Show the folder")
                Layout.fillWidth: true
                Layout.topMargin: 8
                onActivated: page.model.showDataFolder()
            }
        }
        HBox {
            Caption {
                objectName: "version"
                text: qsTr("Remi %1").arg(page.model.version)
                padding: 4
                Layout.fillWidth: true
            }
            AppButton {
                objectName: "notices"
                visible: page.model.hasNotices
                kind: AppButton.Plain
                text: qsTr("Licences")
                onActivated: page.model.showNotices()
            }
        }
    }
}
