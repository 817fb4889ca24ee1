pragma Singleton
import QtQuick

QtObject {
    // The rank that a key of the keyboard stands for; empty for any other key.
    function typed(text: string): string {
        const letter = text.toUpperCase();
        return /^[0T]$/.test(letter) ? "10" : /^[2-9AJQKX]$/.test(letter) ? letter : "";
    }
}
