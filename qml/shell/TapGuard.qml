import QtQuick
import Remi

// Covers a spent button for a moment, so that a double tap does not land on whatever took its place.
MouseArea {
    id: guard

    objectName: "tapGuard"
    visible: moment.running

    Timer {
        id: moment
        interval: 400
    }

    Connections {
        target: Taps

        function onSpent(button: Item): void {
            const corner = button.mapToItem(guard.parent, 0, 0);
            guard.x = corner.x;
            guard.y = corner.y;
            guard.width = button.width;
            guard.height = button.height;
            moment.restart();
        }
    }
}
