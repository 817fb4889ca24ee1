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

                required property string title
                required property RowModel fields
                required property string item
                required property string listPath
                required property string addText

                HBox {
                    visible: section.title !== ""

                    Heading {
                        text: section.title
                        leftPadding: 4
                        wrapMode: Text.Wrap
                        font.pixelSize: Theme.body
                    }
                    IconButton {
                        objectName: "remove:" + section.item
                        visible: section.item !== ""
                        iconName: "bin"
                        text: qsTr("Remove") + ": " + section.title
                        ink: Theme.inkMuted
                        guarded: true
                        onActivated: page.model.removeItem(section.item)
                    }
                }
                Flow {
                    id: flow
                    visible: section.fields.count > 0
                    spacing: 8
                    Layout.fillWidth: true

                    Repeater {
                        model: section.fields
                        delegate: RulesField {
                            required property bool narrow
                            readonly property int perLine: options.length > 0 || path === "name" ? 1 : Math.max(1, Math.min(narrow ? 8 : 2, (flow.width + 8) / ((narrow ? 66 : 160) * Theme.textScale)))

                            editor: page.model
                            width: Math.floor((flow.width + 8) / perLine) - 8
                        }
                    }
                }
                AppButton {
                    objectName: "add:" + section.listPath
                    visible: section.listPath !== ""
                    kind: AppButton.Tonal
                    iconName: "plus"
                    text: section.addText
                    Layout.fillWidth: true
                    onActivated: page.model.addItem(section.listPath)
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
