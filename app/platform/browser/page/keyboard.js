// Qt takes all text through one hidden field, which it focuses whenever any control gets the focus.

import { element } from "./cover.js";

/**
 * Shows the phone's keyboard for a text field alone. A real keyboard works either way.
 * @param {{mode: string}} wanted A value of the attribute `inputmode`.
 */
export function useKeyboard({ mode }) {
    const field = element("body > input[type=text]");
    if (field.inputMode === mode)
        return;
    field.inputMode = mode;
    // Qt does not follow a word that the keyboard replaces.
    field.spellcheck = false;
    field.setAttribute("autocomplete", "off");
    field.setAttribute("autocorrect", "off");
    field.blur();
    field.focus({ preventScroll: true });
}

/** Keeps the app above the keyboard. An iPhone lays its keyboard over the page, and shrinks only the visual viewport. */
export function stayAboveKeyboard() {
    const viewport = window.visualViewport;
    const fit = () => {
        const covered = viewport?.scale === 1 && viewport.height < innerHeight - 1;
        Object.assign(element("#frame").style, covered
            ? { top: `${viewport.offsetTop}px`, height: `${viewport.height}px`, paddingBottom: "0" }
            : { top: "", height: "", paddingBottom: "" });
    };
    viewport?.addEventListener("resize", fit);
    viewport?.addEventListener("scroll", fit);
}
