import QtQuick
import QtQuick.Layouts
import Remi
import Remi.ViewModels

HBox {
    id: header

    required property WallModel wall

    spacing: 28

    VBox {
        spacing: -2

        AppLabel {
            text: header.wall.texts.title
            color: Theme.feltInkMuted
            font.pixelSize: 20
            Layout.fillWidth: true
        }
        Heading {
            objectName: "wallHeadline"
            text: header.wall.texts.headline
            color: header.wall.podium.count > 0 ? Theme.gold : Theme.feltInk
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 24
            font.pixelSize: Theme.wall
            font.weight: Font.Bold
        }
    }
    AppLabel {
        objectName: "wallClock"
        visible: text !== ""
        text: header.wall.clock.time
        color: header.wall.clock.overdue ? Theme.gold : header.wall.clock.running ? Theme.feltInk : Theme.feltInkMuted
        font.pixelSize: 80
        font.weight: Font.Bold
    }
    FeltFigures {
        visible: header.wall.figures.count > 0
        figures: header.wall.figures
        spacing: header.spacing
        figureSize: Theme.wall
        labelSize: 20
        suffixSize: 24
        lineSpacing: -2
        // The clock takes the room of the number of players, which the standings show too.
        showsSuffixed: header.wall.clock.time === ""
    }
}
