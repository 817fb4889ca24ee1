import QtQuick
import Remi

AppField {
    objectName: "chipValue"
    label: qsTr("What one chip is worth, if you play for money")
    placeholder: qsTr("Such as 0.25")
    inputMethodHints: Qt.ImhFormattedNumbersOnly
}
