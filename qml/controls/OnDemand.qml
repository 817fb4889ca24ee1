import QtQuick
import Remi

// Makes its Sheet the first time that it is opened, which keeps menus out of a page's start-up.
Item {
    id: holder

    required property Component sourceComponent
    property Sheet sheet

    function open(): void {
        if (!sheet)
            sheet = sourceComponent.createObject(holder);
        sheet.open();
    }

    visible: false
}
