pragma Singleton
import QtQuick

// Lets the page on show keep room for the window's message, so that the message never covers a control.
QtObject {
    // This is 0 while there is no message.
    property real height: 0
    // Where the page has that room, measured from the page's top.
    property real top: 0
    // Where the message ends, measured from the window's top. A sheet stays below that.
    property real bottom: 0
    // While a sheet is open the message does not go by itself, since the sheet would move under the user's finger.
    property int openSheets: 0

    signal sheetOpened
}
