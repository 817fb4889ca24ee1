import QtQuick

// Takes the place of ../Slot.qml on a Qt whose Loader accepts a bound component.
Loader {}
