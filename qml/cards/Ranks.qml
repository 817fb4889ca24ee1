pragma Singleton
import QtQuick

QtObject {
    // Gives the rank that a key of the keyboard stands for, or an empty text for any other key.
    function typed(text: string): string {
        return /^[0T]$/i.test(text) ? "10" : /^[2-9AJQKX]$/i.test(text) ? text.toUpperCase() : "";
    }
}
