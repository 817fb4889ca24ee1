pragma ComponentBehavior: Bound

import QtQuick
import Remi
import Remi.ViewModels

SettingRow {
    id: row

    required property Session session

    objectName: "currency"
    iconName: "money"
    label: qsTr("Currency")
    value: session.currency
    onActivated: prompt.open()

    OnDemand {
        id: prompt
        sourceComponent: Prompt {
            title: row.label
            label: qsTr("Such as kr, lei or €. Leave it empty for that of the country that you are in.")
            initial: row.session.currency
            onEntered: typed => {
                if (row.session.chooseCurrency(typed))
                    close();
            }
        }
    }
}
