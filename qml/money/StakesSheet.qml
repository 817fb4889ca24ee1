pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Remi
import Remi.ViewModels

// Asks what the table plays for. Chips and money each take one number.
FormSheet {
    id: sheet

    required property StakesForm stakes
    readonly property stakesTexts texts: stakes.texts
    readonly property bool forMoney: stakes.kind === StakesForm.ForMoney
    readonly property bool forNothing: stakes.kind === StakesForm.Nothing

    component Stepper: IconButton {
        fill: Theme.tonal
        ink: Theme.ink
    }

    title: qsTr("What do you play for?")
    confirm: Theme.textScale < 1.5 ? texts.confirm : qsTranslate("FormSheet", "Save")
    onAboutToShow: stakes.fill()
    onSubmitted: if (stakes.submit()) close()

    HBox {
        spacing: 8

        Repeater {
            model: [qsTr("Nothing"), qsTr("Chips"), qsTr("Money")]
            delegate: RadioTile {
                id: kind

                required property int index
                required property string modelData

                objectName: ["forNothing", "forChips", "forMoney"][index]
                visible: index > 0 || !sheet.texts.needsChips
                text: modelData
                on: sheet.stakes.kind === index
                fill: on ? Theme.primary : Theme.surface
                ink: on ? Theme.inkOnPrimary : Theme.ink
                radius: Theme.tileRadius
                implicitHeight: 56 + Theme.body
                Layout.preferredWidth: 1
                onActivated: sheet.stakes.kind = index

                Icon {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 12
                    name: ["nothing", "chip", "money"][kind.index]
                    color: kind.ink
                }
                Icon {
                    x: kind.width - 22
                    y: 6
                    name: kind.on ? "check" : ""
                    color: kind.ink
                    size: 16
                }
                Figure {
                    x: 4
                    y: 42
                    width: kind.width - 8
                    text: kind.text
                    color: kind.ink
                    font.pixelSize: Theme.body
                    Accessible.ignored: true
                }
            }
        }
    }
    HBox {
        visible: !sheet.forNothing
        spacing: 8
        Layout.topMargin: 12

        Stepper {
            objectName: "less"
            visible: sheet.forMoney || !sheet.texts.rises
            iconName: "minus"
            text: qsTr("Less")
            onActivated: sheet.stakes.step(-1)
        }
        T.TextField {
            id: number
            objectName: sheet.forMoney ? "moneyAPoint" : "pcr"
            implicitHeight: contentHeight + topPadding + bottomPadding
            implicitWidth: Theme.touch
            padding: 8
            bottomPadding: unit.height + 8
            text: sheet.forMoney ? sheet.stakes.money : sheet.stakes.ladder
            horizontalAlignment: TextInput.AlignHCenter
            inputMethodHints: sheet.forMoney ? Qt.ImhFormattedNumbersOnly : Qt.ImhPreferNumbers
            selectByMouse: true
            color: Theme.ink
            selectionColor: Theme.primary
            selectedTextColor: Theme.inkOnPrimary
            font.pixelSize: sheet.texts.rises && !sheet.forMoney ? Theme.body : Theme.total
            font.weight: Font.Bold
            Layout.fillWidth: true
            Accessible.name: unit.text
            onTextEdited: sheet.forMoney ? sheet.stakes.money = text : sheet.stakes.ladder = text
            onAccepted: sheet.submitted()

            background: Rectangle {
                radius: Theme.fieldRadius
                color: Theme.surface
                border.width: number.activeFocus ? 2 : 1
                border.color: number.activeFocus ? Theme.primary : Theme.outline
            }

            // The tap that gives the focus also places the cursor, so the number is selected after that.
            Timer {
                running: number.activeFocus
                interval: 0
                onTriggered: number.selectAll()
            }
            Figure {
                id: unit
                x: 4
                y: number.height - height - 8
                width: number.width - 8
                text: sheet.texts.unit
                color: Theme.inkMuted
                font.pixelSize: Theme.small
                font.weight: Font.Normal
                Accessible.ignored: true
            }
        }
        Stepper {
            objectName: "more"
            visible: sheet.forMoney || !sheet.texts.rises
            iconName: "plus"
            text: qsTr("More")
            onActivated: sheet.stakes.step(1)
        }
    }
    AppField {
        objectName: "pcr"
        visible: sheet.texts.asksChipWorth
        label: qsTr("Chips a point (PCR)")
        text: sheet.stakes.ladder
        inputMethodHints: Qt.ImhPreferNumbers
        onEdited: typed => sheet.stakes.ladder = typed
    }
    AppField {
        objectName: "levelRounds"
        visible: sheet.texts.rises && !sheet.forNothing
        label: qsTranslate("LadderFields", "Rounds a step")
        text: sheet.stakes.levelRounds
        inputMethodHints: Qt.ImhDigitsOnly
        onEdited: typed => sheet.stakes.levelRounds = typed
        onAccepted: sheet.submitted()
    }
    Paragraph {
        objectName: "example"
        text: sheet.texts.example
        color: sheet.texts.refused ? Theme.alert : Theme.ink
        horizontalAlignment: Text.AlignHCenter
        padding: 8
    }
    Paragraph {
        visible: !sheet.forNothing && sheet.stakes.payments.count === 0
        text: sheet.forMoney ? qsTr("Remi keeps the tab. Settle it when you like.") : qsTr("For a rate that rises, type it as 1, 2, 5.")
        color: Theme.inkMuted
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.small
    }
    AppSwitch {
        objectName: "allRounds"
        visible: sheet.texts.asksAboutRoundsSoFar
        text: qsTr("For the rounds so far too")
        on: sheet.stakes.allRounds
        Layout.fillWidth: true
        onActivated: sheet.stakes.allRounds = !on
    }
    PaymentList {
        objectName: "soFar"
        title: qsTr("So far, before payments")
        payments: sheet.stakes.payments
    }
    CurrencyRow {
        visible: sheet.forMoney
        session: sheet.stakes.session
    }
}
