import QtQuick
import QtQuick.Templates as T
import Remi

// A column that scrolls when it must, and follows the keyboard's focus.
Flickable {
    id: area

    default property alias content: column.data
    property alias spacing: column.spacing
    property int sideMargin: 0
    property int endMargin: 0
    property real widest: Infinity
    readonly property Item focused: Window.activeFocusItem

    function reveal(item: Item): void {
        const top = item.mapToItem(contentItem, 0, 0).y;
        const wanted = Math.min(top - 4, Math.max(contentY, top + item.height + 4 - height));
        contentY = Math.max(0, Math.min(wanted, contentHeight - height));
    }

    function followFocus(): void {
        for (let ancestor = focused; ancestor; ancestor = ancestor.parent) {
            if (ancestor === column)
                reveal(focused);
        }
    }

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight + 2 * endMargin
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.AutoFlickIfNeeded
    T.ScrollBar.vertical: ScrollMark {}

    onFocusedChanged: followFocus()
    // A phone's keyboard takes its room only after the field has the focus.
    onHeightChanged: if (focused instanceof TextInput) followFocus()
    // A name that is added pushes its field down, once the rows have been laid out.
    onContentHeightChanged: if (focused instanceof TextInput) Qt.callLater(followFocus)

    VBox {
        id: column
        x: Math.round((area.width - width) / 2)
        y: area.endMargin
        width: Math.min(area.widest, area.width - 2 * area.sideMargin)
        spacing: 8
    }
}
