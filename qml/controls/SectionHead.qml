import QtQuick
import QtQuick.Layouts
import Remi

// The heading of a part of a page, with a remark at its right. The remark goes under it if it does not fit.
Item {
    id: head

    required property string title
    property string remark
    readonly property bool stacked: remark !== "" && name.implicitWidth + aside.implicitWidth + 20 > width

    implicitHeight: name.implicitHeight + (stacked ? aside.implicitHeight : 0)
    Layout.fillWidth: true

    Heading {
        id: name
        x: 4
        width: Math.min(implicitWidth, head.width - 8)
        text: head.title
        fontSizeMode: Text.FixedSize
        font.pixelSize: Theme.body
    }
    Caption {
        id: aside
        x: head.stacked ? 4 : head.width - width - 4
        y: head.stacked ? name.height : Math.round(name.baselineOffset - baselineOffset)
        width: Math.min(implicitWidth, head.width - 8)
        text: head.remark
        fontSizeMode: Text.FixedSize
    }
}
