import QtQuick.Layouts
import Remi

// Use it in place of GridLayout. In Qt 6.4 a nested layout loses changes: layoutmender.h says which.
GridLayout {
    LayoutMender.watches: true
}
