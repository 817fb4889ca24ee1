import QtQuick
import QtQuick.Layouts
import Remi.ViewModels

// Use it in place of GridLayout: see LayoutMender.
GridLayout {
    id: box

    onWidthChanged: LayoutMender.mend(box)
    onHeightChanged: LayoutMender.mend(box)
    onVisibleChildrenChanged: LayoutMender.mendItself(box)
}
