import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

// The disc of the one who owes, pointing at that of the one who is owed.
HBox {
    id: discs

    required property debtRow debt

    spacing: 1
    Layout.fillWidth: false

    Disc {
        initial: discs.debt.from.disc
        colour: discs.debt.from.colour
    }
    Icon {
        name: "right"
        color: Theme.inkMuted
        size: 14
    }
    Disc {
        initial: discs.debt.to.disc
        colour: discs.debt.to.colour
    }
}
