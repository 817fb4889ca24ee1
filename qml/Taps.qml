pragma Singleton
import QtQuick

// Lets a button tell the window's TapGuard that something else is about to appear in its place.
QtObject {
    signal spent(Item button)
}
