import QtQuick
import Remi
import Remi.ViewModels

// Picks a period from a few, or takes the user's own two dates.
VBox {
    id: choice

    required property FilterModel filter
    property bool ownDates: false

    signal chosen

    // The fields are not bound to the filter, since a change to another part of it would wipe what is typed.
    function reset(): void {
        ownDates = filter.period < 0;
        from.text = filter.from;
        until.text = filter.until;
    }

    function useDates(): bool {
        return !ownDates || filter.setDates(from.text, until.text);
    }

    spacing: 8

    Choice {
        namePrefix: "period"
        options: Array.of(0, 1, 2, 3).map(index => choice.filter.periodNames[index]).concat([qsTr("Other dates")])
        current: choice.ownDates ? 4 : choice.filter.period
        onChosen: index => {
            choice.ownDates = index === 4;
            if (!choice.ownDates) {
                choice.filter.period = index;
                choice.chosen();
            }
        }
    }
    VBox {
        visible: choice.ownDates
        spacing: 8

        DateField {
            id: from
            fieldName: "from"
            label: qsTr("From")
            placeholder: qsTr("Date or year")
            onAccepted: until.takeFocus()
        }
        DateField {
            id: until
            fieldName: "until"
            label: qsTr("Until")
            placeholder: qsTr("Date or year")
            onAccepted: if (choice.useDates()) choice.chosen()
        }
    }
}
