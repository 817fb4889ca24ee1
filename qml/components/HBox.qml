import QtQuick
import QtQuick.Layouts
import Remi.ViewModels

// Use it in place of RowLayout: see LayoutMender.
RowLayout {
    id: box

    onWidthChanged: LayoutMender.mend(box)
    onHeightChanged: LayoutMender.mend(box)
    onVisibleChildrenChanged: LayoutMender.mendItself(box)
}
