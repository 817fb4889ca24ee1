// Text is typed into a real field that lies over Qt's, so the phone itself composes, dictates, selects and pastes.

import { tell } from "./line.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** What each field and Qt last agreed on. @type {WeakMap<Element, string>} */
const agreed = new WeakMap();

/**
 * @param {Element | null} target
 * @returns {target is Field}
 */
export const isField = target => target !== null && agreed.has(target);

/** @param {Field} field */
const contentOf = field => ({ text: field.value, start: field.selectionStart, end: field.selectionEnd });

/** @param {Field} field */
function report(field) {
    const content = contentOf(field);
    if (agreed.get(field) === JSON.stringify(content))
        return;
    agreed.set(field, JSON.stringify(content));
    tell("edit", { id: field.dataset.id, ...content });
}
document.addEventListener("selectionchange", () => isField(document.activeElement) && report(document.activeElement));

/** @param {TypedText} typed */
export function makeField({ lines, keyboard }) {
    const field = document.createElement(lines ? "textarea" : "input");
    agreed.set(field, "");
    field.autocomplete = "off";
    field.inputMode = keyboard === "digits" ? "numeric" : "text";
    // Without it, Android turns Enter into a step to the next field.
    field.enterKeyHint = "enter";
    if (keyboard !== "text") {
        field.spellcheck = false;
        field.autocapitalize = "words";
        field.setAttribute("autocorrect", "off");
    }
    field.addEventListener("input", () => report(field));
    return field;
}

/**
 * @param {Field} field
 * @param {TypedText} typed
 */
export function showTyped(field, { text, start, end, colour, size, padding, hasFocus }) {
    // Setting even the same text would end the word that the keyboard is composing.
    if (agreed.get(field) !== JSON.stringify({ text, start, end })) {
        if (field.value !== text)
            field.value = text;
        field.setSelectionRange(start, end);
        agreed.set(field, JSON.stringify(contentOf(field)));
    }
    // An iPhone zooms in on a field whose letters are smaller.
    field.style.fontSize = `${Math.max(16, size)}px`;
    field.style.padding = padding.map(side => `${side}px`).join(" ");
    field.style.color = hasFocus ? colour : "";
}
