import QtQuick
import Remi
import Remi.ViewModels

// The wall display under its way back.
Rectangle {
    id: frame

    required property WallModel wall

    color: Theme.felt

    Item {
        y: leave.height - 16
        width: frame.width
        height: frame.height - y

        WallView {
            wall: frame.wall
        }
    }
    AppButton {
        id: leave
        objectName: "closeWall"
        x: 4
        kind: AppButton.OnFelt
        iconName: "back"
        text: qsTr("Back to the tables")
        textSize: 16
        onActivated: frame.wall.close()
    }
}
