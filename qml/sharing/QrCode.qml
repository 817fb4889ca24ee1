import QtQuick

// As large as fits with a whole number of pixels to a module, which is what scanners read best.
Item {
    id: code

    required property string url

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("The code to scan")

    Image {
        anchors.centerIn: parent
        width: sourceSize.width * Math.floor(Math.min(code.width, code.height) / Math.max(1, sourceSize.width))
        height: width
        source: code.url === "" ? "" : "image://qr/" + encodeURIComponent(code.url)
        smooth: false
    }
}
