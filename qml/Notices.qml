pragma Singleton
import QtQuick

// Tells the window's message, and the pages, about the sheets that are open.
QtObject {
    property int openSheets: 0

    signal sheetOpened
}
