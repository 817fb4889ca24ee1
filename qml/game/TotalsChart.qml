import QtQuick
import Remi
import Remi.ViewModels

// Each line ends in its player's name, and the top line leads.
ChartItem {
    objectName: "chart"
    implicitHeight: 180 * Theme.figureScale
    labelWidth: 40 * Theme.textScale
    nameWidth: 60 * Theme.figureScale
    font.family: Theme.fontFamily
    font.pixelSize: Theme.caption
    font.weight: Font.Medium
    labelColour: Theme.inkMuted
    levelColour: Theme.line
    goalColour: Theme.goldInk
    playerColours: Theme.dark ? Theme.darkPlayers : Theme.lightPlayers
    Accessible.role: Accessible.Chart
    Accessible.name: chart.title
}
