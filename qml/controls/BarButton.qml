import QtQuick
import Remi

// A button on the felt that shows its label where there is room, and otherwise its icon alone.
AppButton {
    required property string label
    property bool labelled: false

    kind: AppButton.OnFelt
    text: labelled ? label : ""
    iconSize: labelled ? 20 : 24
    Accessible.name: label
}
