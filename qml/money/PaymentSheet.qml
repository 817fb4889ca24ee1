import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Records a part of a debt, or any payment between two players.
FormSheet {
    id: sheet

    required property MoneyModel money
    property string from
    property string to
    property bool picksPlayers: false

    function ask(payer: string, payee: string): void {
        if (!interrupted || (payer !== "" && (from !== payer || to !== payee)))
            amount.text = day.text = "";
        from = payer;
        to = payee;
        picksPlayers = payer === "";
        if (picksPlayers)
            money.loadPlayers();
        open();
    }

    title: picksPlayers ? qsTr("Record a payment") : qsTr("How much did %1 pay %2?").arg(from).arg(to)
    confirm: qsTranslate("DebtCard", "Paid")
    ready: from !== "" && to !== ""
    onOpened: if (!picksPlayers) amount.takeFocus()
    onSubmitted: if (ready && money.pay(from, to, amount.text, day.text)) close()

    VBox {
        visible: sheet.picksPlayers
        spacing: 8
        Layout.bottomMargin: 8

        SectionLabel {
            text: qsTr("Who paid?")
        }
        NameChoice {
            namePrefix: "payer:"
            names: sheet.money.playerNames
            current: sheet.from
            onChosen: name => sheet.from = name
        }
        SectionLabel {
            text: qsTr("Who got it?")
        }
        NameChoice {
            namePrefix: "payee:"
            names: sheet.money.playerNames
            current: sheet.to
            onChosen: name => sheet.to = name
        }
    }
    AppField {
        id: amount
        objectName: "amount"
        label: sheet.money.session.currency === "" ? qsTr("Amount") : qsTr("Amount, in %1").arg(sheet.money.session.currency)
        inputMethodHints: Qt.ImhFormattedNumbersOnly
        Layout.bottomMargin: 4
        onAccepted: sheet.submitted()
    }
    Fold {
        objectName: "paidOn"
        label: qsTranslate("DateSheet", "Date")
        value: day.text === "" ? day.placeholder : day.text

        DateField {
            id: day
            fieldName: "paidDate"
            label: qsTr("When was it paid?")
            placeholder: qsTranslate("DateSheet", "Today")
            onAccepted: sheet.submitted()
        }
    }
}
