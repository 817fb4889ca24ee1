import QtQuick

// Holds one component's item, as a Loader would. Qt 6.4's Loader refuses a component from a file that has
// `pragma ComponentBehavior: Bound`, with "Cannot instantiate bound component outside its creation context".
Item {
    id: slot

    property Component sourceComponent
    property bool active: true
    readonly property Component wanted: active ? sourceComponent : null
    property Component shown
    property Item item
    property bool ready: false

    function fill(): void {
        if (!ready || shown === wanted)
            return;
        if (item) {
            item.visible = false;
            item.destroy();
        }
        shown = wanted;
        item = shown ? shown.createObject(slot, { "anchors.fill": slot }) : null;
    }

    implicitWidth: item ? item.implicitWidth : 0
    implicitHeight: item ? item.implicitHeight : 0
    onWantedChanged: fill()
    Component.onCompleted: {
        ready = true;
        fill();
    }
}
