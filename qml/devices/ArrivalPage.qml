pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property ArrivalModel model
    readonly property bool refused: model.texts.refusal !== ""
    readonly property bool hasBanner: model.texts.isGame || model.tiles.count > 0
    // The banner scrolls with the rest where it would leave too little room.
    readonly property bool bannerStays: showsBanner && Theme.textScale < 1.5
    property whoRow asked

    function askWho(row: whoRow): void {
        asked = row;
        who.open();
    }

    pageModel: model
    title: model.texts.title
    subtitle: model.texts.subtitle
    closes: true

    banner: ArrivalBanner {
        visible: page.hasBanner && page.bannerStays
        arrival: page.model
    }

    JobBar {
        job: page.model.job
    }
    PageScroll {
        spacing: 4

        Tile {
            visible: page.hasBanner && !page.bannerStays
            color: Theme.felt
            padding: 8

            ArrivalBanner {
                arrival: page.model
            }
        }
        EmptyNote {
            objectName: "refusal"
            visible: page.refused
            iconName: "warning"
            text: page.model.texts.refusal

            Announcer {
                text: page.model.texts.refusal
            }
        }
        DoubtNote {
            text: page.model.texts.warning
        }
        Paragraph {
            objectName: "remark"
            visible: text !== ""
            text: page.model.texts.remark
            font.weight: Font.Medium
            padding: 4
        }
        Tile {
            visible: page.model.offersCopy && !page.refused

            Paragraph {
                text: qsTr("Is Remi on your home screen? It keeps its games apart from this page.")
                font.pixelSize: Theme.small
            }
            AppButton {
                objectName: "copyLink"
                kind: AppButton.Tonal
                iconName: "link"
                text: qsTr("Copy the link for it")
                Layout.fillWidth: true
                onActivated: page.model.copyLink()
            }
        }
        Repeater {
            model: page.model.doubts
            delegate: WhoDoubt {
                Layout.bottomMargin: 8
                onAnswered: name => page.model.setPerson(row.player.name, name)
            }
        }
        Repeater {
            model: page.model.texts.manyQuestions ? 2 : 0
            delegate: AppButton {
                required property int index

                objectName: index === 0 ? "keepMine" : "takeTheirs"
                kind: AppButton.Tonal
                text: index === 0 ? qsTr("This device is right in all") : qsTr("The other is right in all")
                guarded: true
                Layout.fillWidth: true
                onActivated: page.model.answerAll(index)
            }
        }
        Repeater {
            model: page.model.questions
            delegate: VBox {
                id: question

                required property int index
                required property questionRow row

                spacing: 8
                Layout.topMargin: 4
                Layout.bottomMargin: 12

                SectionLabel {
                    text: question.row.label
                }
                Paragraph {
                    objectName: "question" + question.index
                    text: question.row.title
                    font.pixelSize: Theme.score
                    font.weight: Font.Bold
                    leftPadding: 4
                    Layout.topMargin: -4
                }
                Paragraph {
                    text: question.row.about
                    color: Theme.inkMuted
                    font.pixelSize: Theme.small
                    leftPadding: 4
                    Layout.topMargin: -4
                }
                Repeater {
                    model: 2
                    delegate: OptionCard {
                        required property int index

                        objectName: "answer" + question.index + ":" + index
                        option: index === 0 ? question.row.first : question.row.second
                        on: question.row.answer === index
                        onActivated: page.model.answer(question.index, index)
                    }
                }
            }
        }
        SectionHead {
            visible: page.model.people.count > 0
            title: qsTr("Who is who?")
            remark: qsTr("Tap one to change it")
            Layout.topMargin: 4
        }
        Repeater {
            model: page.model.people
            delegate: WhoLine {
                onActivated: page.askWho(row)
            }
        }
        Fold {
            id: fold
            objectName: "others"
            visible: page.model.others.count > 0
            label: page.model.people.count > 0 ? qsTr("The other players") : qsTr("Who is who?")
            value: page.model.others.count.toString()

            Repeater {
                model: fold.open ? page.model.others : null
                delegate: WhoLine {
                    onActivated: page.askWho(row)
                }
            }
        }
    }
    MainButton {
        objectName: page.refused ? "tryAgain" : "confirmArrival"
        visible: text !== ""
        // While it says how many questions are left, it must stay easy to read.
        kind: page.refused || page.model.texts.ready ? AppButton.Primary : AppButton.Tonal
        opacity: 1
        enabled: page.refused || (page.model.texts.ready && !page.model.job.running)
        text: page.refused ? qsTr("Try again") : page.model.texts.action
        onActivated: page.refused ? page.model.tryAgain() : page.model.confirm()
    }
    OnDemand {
        id: who
        sourceComponent: WhoSheet {
            arrival: page.model
            row: page.asked
        }
    }
}
