import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// Enters a member who has come late, or someone new.
FormSheet {
    id: sheet

    required property DirectingModel directing
    property list<string> members

    signal entered

    title: qsTr("Late entry")
    confirm: qsTr("Add")
    ready: name.text.trim() !== ""
    onAboutToShow: {
        members = directing.absentMembers();
        if (!interrupted)
            name.text = "";
        now.on = now.offered = directing.mayEnterNow();
        now.hasSeat = directing.hasAFreeSeat();
    }
    onOpened: if (members.length === 0) name.takeFocus()
    onSubmitted: {
        if (directing.enter(name.text, now.on)) {
            close();
            entered();
        }
    }

    NameChoice {
        visible: sheet.members.length > 0
        names: sheet.members
        current: name.text
        onChosen: member => name.text = member
    }
    AppField {
        id: name
        objectName: "nameField"
        label: sheet.members.length > 0 ? qsTr("Pick a member, or type a new name") : qsTr("Name")
        inputMethodHints: Qt.ImhNoPredictiveText
        Layout.topMargin: 4
        onAccepted: sheet.submitted()
    }
    AppSwitch {
        id: now

        property bool offered: false
        property bool hasSeat: false

        objectName: "seatNow"
        visible: offered
        text: hasSeat ? qsTr("Take a free seat now") : qsTr("No seat is free. Start a new table if another latecomer comes.")
        Layout.fillWidth: true
        onActivated: on = !on
    }
}
