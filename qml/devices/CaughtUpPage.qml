pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property CaughtUpModel model

    pageModel: model
    title: showsBanner ? "" : qsTr("Caught up")
    closes: true

    banner: HBox {
        spacing: 14

        Rectangle {
            implicitWidth: 52
            implicitHeight: 52
            radius: 26
            color: Theme.feltInk

            Icon {
                anchors.centerIn: parent
                name: "check"
                color: Theme.felt
                size: 28
            }
        }
        VBox {
            spacing: 0

            Heading {
                objectName: "caughtUp"
                text: qsTr("Caught up")
                color: Theme.feltInk
                font.pixelSize: Theme.total
                font.weight: Font.Bold
            }
            Paragraph {
                text: page.model.canUndo ? qsTr("This device has everything now") : qsTr("Nothing was new here")
                color: Theme.feltInkMuted
                font.pixelSize: Theme.small
            }
        }
    }

    JobBar {
        job: page.model.files.job
    }
    PageScroll {
        spacing: 0

        SectionLabel {
            visible: page.model.news.count > 0
            text: qsTr("What changed")
            bottomPadding: 4
        }
        Repeater {
            model: page.model.news
            delegate: Tappable {
                id: line

                required property int index
                required property newsRow row

                objectName: "news" + index
                text: Words.spoken([row.title, row.detail])
                horizontalPadding: 4
                verticalPadding: 6
                Layout.fillWidth: true
                onActivated: page.model.open(index)

                contentItem: HBox {
                    spacing: 12

                    Icon {
                        name: line.row.icon
                        color: Theme.inkMuted
                        size: 20
                    }
                    VBox {
                        spacing: 0

                        Paragraph {
                            text: line.row.title
                            font.weight: Font.Medium
                        }
                        Paragraph {
                            visible: text !== ""
                            text: line.row.detail
                            color: Theme.inkMuted
                            font.pixelSize: Theme.caption
                        }
                    }
                    Icon {
                        name: "right"
                        color: Theme.inkMuted
                        size: 18
                    }
                }

                Rule {
                    width: line.width
                }
            }
        }
        SectionLabel {
            visible: page.model.debts.count > 0
            text: qsTr("Who owes whom now")
            topPadding: 12
            bottomPadding: 6
        }
        Tile {
            visible: page.model.debts.count > 0
            padding: 10

            Repeater {
                model: page.model.debts
                delegate: HBox {
                    id: debt

                    required property newDebtRow row

                    objectName: "debt:" + row.debt.sentence
                    spacing: 10
                    Accessible.role: Accessible.StaticText
                    Accessible.name: Words.spoken([row.debt.sentence, row.debt.amount, row.before])

                    DebtDiscs {
                        visible: Theme.textScale < 1.5
                        debt: debt.row.debt
                    }
                    Paragraph {
                        text: debt.row.debt.sentence
                        font.pixelSize: Theme.small
                        font.weight: Font.Medium
                        Accessible.ignored: true
                    }
                    Column {
                        Layout.fillWidth: false

                        AppLabel {
                            anchors.right: parent.right
                            text: debt.row.debt.amount
                            font.pixelSize: Theme.score
                            font.weight: Font.Bold
                            Accessible.ignored: true
                        }
                        Caption {
                            anchors.right: parent.right
                            visible: text !== ""
                            text: debt.row.before
                            Accessible.ignored: true
                        }
                    }
                }
            }
        }
    }
    Paragraph {
        objectName: "lack"
        text: page.model.lack
        font.pixelSize: Theme.small
        font.weight: Font.Medium
        horizontalAlignment: Text.AlignHCenter
        padding: 6
    }
    HBox {
        spacing: 8
        Layout.fillHeight: false
        Layout.margins: Theme.controlMargin
        Layout.topMargin: 2

        MainButton {
            objectName: "undoArrival"
            visible: page.model.canUndo
            kind: AppButton.Tonal
            iconName: Theme.textScale < 1.5 ? "undo" : ""
            text: qsTranslate("GameTopBar", "Undo")
            textSize: Theme.body
            Layout.margins: 0
            Layout.topMargin: 0
            Layout.preferredWidth: 2
            onActivated: page.model.undo()
        }
        MainButton {
            objectName: "sendBook"
            enabled: !page.model.files.job.running
            iconName: Theme.textScale < 1.5 ? "share" : ""
            text: qsTr("Send mine back")
            textSize: Theme.body
            Layout.margins: 0
            Layout.topMargin: 0
            Layout.preferredWidth: 3
            onActivated: page.model.files.save("json")
        }
    }
}
