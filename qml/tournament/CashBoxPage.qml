import QtQuick
import Remi
import Remi.ViewModels

PageFrame {
    id: page

    required property CashBoxModel model

    pageModel: model
    title: qsTr("Cash box")
    subtitle: qsTr("Tick as the money changes hands")

    CashBox {
        cash: page.model
    }
}
