pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property RulesEditorModel model

    pageModel: model
    title: qsTr("House rules")
    subtitle: qsTr("Games that have begun keep their rules")

    PageScroll {
        spacing: 20

        Repeater {
            model: page.model.sections
            delegate: VBox {
                id: section

                required property formSectionRow row

                HBox {
                    visible: section.row.title !== ""

                    Heading {
                        text: section.row.title
                        leftPadding: 4
                        wrapMode: Text.Wrap
                        font.pixelSize: Theme.body
                    }
                    IconButton {
                        objectName: "remove:" + section.row.item
                        visible: section.row.item !== ""
                        iconName: "bin"
                        text: qsTr("Remove") + ": " + section.row.title
                        ink: Theme.inkMuted
                        guarded: true
                        onActivated: page.model.removeItem(section.row.item)
                    }
                }
                Flow {
                    id: flow
                    visible: section.row.fields.length > 0
                    spacing: 8
                    Layout.fillWidth: true

                    Repeater {
                        model: section.row.fields.length
                        delegate: RulesField {
                            required property int index
                            readonly property int perLine: row.wide ? 1 : Math.max(1, Math.min(row.narrow ? 8 : 2, (flow.width + 8) / ((row.narrow ? 66 : 160) * Theme.textScale)))

                            row: section.row.fieldAt(index)
                            editor: page.model
                            width: Math.floor((flow.width + 8) / perLine) - 8
                        }
                    }
                }
                AppButton {
                    objectName: "add:" + section.row.listPath
                    visible: section.row.listPath !== ""
                    kind: AppButton.Tonal
                    iconName: "plus"
                    text: section.row.addText
                    Layout.fillWidth: true
                    onActivated: page.model.addItem(section.row.listPath)
                }
            }
        }
    }
    MainButton {
        objectName: "saveRules"
        text: qsTr("Save the rules")
        onActivated: page.model.save()
    }
}
