import QtQuick
import Remi

Image {
    required property string name
    property color color: Theme.ink
    property int size: 24

    source: name === "" ? "" : "image://icon/" + name + "/" + color.toString().substring(1)
    sourceSize.width: size
    sourceSize.height: size
}
