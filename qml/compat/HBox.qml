import QtQuick.Layouts
import Remi

// Use it in place of RowLayout. In Qt 6.4 a nested layout loses changes: layoutmender.h says which.
RowLayout {
    LayoutMender.watches: true
}
