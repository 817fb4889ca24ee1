import QtQuick.Layouts
import Remi

// Use it in place of ColumnLayout. In Qt 6.4 a nested layout loses changes: layoutmender.h says which.
ColumnLayout {
    LayoutMender.watches: true
}
