import QtQuick
import Remi
import Remi.ViewModels

// The base of a page that keeps score: a whole game needs no mouse.
Item {
    id: page

    required property ScoringModel scoring
    // Whether a digit or Enter may start an entry.
    property bool startsEntries: !scoring.finished
    readonly property EntryModel entry: scoring.entry
    readonly property bool wide: width >= 880 && height >= 560
    readonly property bool sideways: width > height && width >= 560

    // A 1 was typed among the cards, and only a 0 can follow it.
    property bool awaitsTen: false

    function cardKey(key: int, text: string): bool {
        if (awaitsTen && text !== "0")
            entry.refuseKey(Qt.Key_1, 0);
        awaitsTen = text === "1";
        if (Ranks.typed(text) !== "")
            entry.tally.add(Ranks.typed(text));
        else if (key === Qt.Key_Backspace)
            entry.tally.removeLast();
        else if (key === Qt.Key_Space)
            entry.tally.startGroup();
        else if (/^[^\x00-\x1f\x7f1cs]$/i.test(text))
            entry.refuseKey(key, 0);
        else
            return awaitsTen;
        return true;
    }

    function typeKey(key: int, text: string): bool {
        if (entry.tally.active && (entry.tally.wanted || !/^[0-9+-]$/.test(text)) && cardKey(key, text))
            return true;
        if (key === Qt.Key_C)
            entry.tally.toggle();
        else if (key === Qt.Key_Backspace || key === Qt.Key_Delete)
            entry.type("\b");
        else if (key === Qt.Key_Return || key === Qt.Key_Enter)
            entry.advance();
        else if (key === Qt.Key_S)
            entry.toggleSatOut(-1);
        else if (/^[^\x00-\x1f\x7f]$/.test(text))
            entry.type(text);
        else if (key === Qt.Key_Tab || key === Qt.Key_Down || key === Qt.Key_Right)
            return entry.step(1) || leaveFields(key === Qt.Key_Tab, true);
        else if (key === Qt.Key_Backtab || key === Qt.Key_Up || key === Qt.Key_Left)
            return entry.step(-1) || leaveFields(key === Qt.Key_Backtab, false);
        else
            return false;
        forceActiveFocus();
        return true;
    }

    function leaveFields(byTab: bool, forward: bool): bool {
        if (byTab)
            nextItemInFocusChain(forward).forceActiveFocus(Qt.TabFocusReason);
        return true;
    }

    function startKey(key: int, text: string): bool {
        const asks = entry.asksWhoWentOut && !entry.parked;
        if (asks && /^[0-9]$/.test(text)) {
            entry.chooseWentOut(Number(text) - 1);
        } else if (!asks && (key === Qt.Key_Return || key === Qt.Key_Enter)) {
            entry.resume();
        } else if (!asks && !entry.parked && /^[0-9-]$/.test(text)) {
            entry.resume();
            entry.type(text);
        } else {
            return false;
        }
        return true;
    }

    focus: true

    Keys.onPressed: event => {
        const held = event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier);
        event.accepted = true;
        if (event.matches(StandardKey.Undo))
            scoring.undo();
        else if (event.matches(StandardKey.Redo) || (event.key === Qt.Key_Y && event.modifiers === Qt.ControlModifier))
            scoring.redo();
        else if (held !== 0 && entry.open && event.key < Qt.Key_Escape)
            entry.refuseKey(event.key, held);
        else if (held !== 0)
            event.accepted = false;
        else if (entry.open)
            event.accepted = typeKey(event.key, event.text);
        else
            event.accepted = startsEntries && startKey(event.key, event.text);
    }

    // The button that had the focus is often gone after a change.
    Connections {
        target: page.scoring

        function onGameChanged(): void {
            page.forceActiveFocus();
        }
    }
    Connections {
        target: page.entry

        function onOpenChanged(): void {
            page.forceActiveFocus();
        }
    }
}
