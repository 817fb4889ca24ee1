import QtQuick

// As large as fits with a whole number of pixels to a module, which is what scanners read best.
Item {
    id: code

    required property string url
    // The number of modules along a side, with the margin.
    readonly property int modules: image.sourceSize.width

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("The code to scan")

    Image {
        id: image

        readonly property real pixels: Screen.devicePixelRatio

        anchors.centerIn: parent
        width: code.modules * Math.floor(pixels * Math.min(code.width, code.height) / Math.max(1, code.modules)) / pixels
        height: width
        source: code.url === "" ? "" : "image://qr/" + encodeURIComponent(code.url)
        smooth: false
    }
}
