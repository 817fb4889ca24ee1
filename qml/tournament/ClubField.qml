import QtQuick
import QtQuick.Layouts
import Remi

// One setting of a club night. The fields of a row share its width, and stay level when one label wraps.
AppField {
    inputMethodHints: Qt.ImhDigitsOnly
    Layout.preferredWidth: 1
    Layout.alignment: Qt.AlignBottom
}
