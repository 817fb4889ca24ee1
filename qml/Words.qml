pragma Singleton
import QtQuick

// Joins the parts of a text, and leaves out those that are empty.
QtObject {
    // A screen reader pauses at a comma.
    function spoken(parts: list<string>): string {
        return Array.from(parts).filter(part => part !== "").join(", ");
    }

    function dotted(parts: list<string>): string {
        return Array.from(parts).filter(part => part !== "").join(" · ");
    }
}
