// A real keyboard's keys go to Qt, apart from those that the page's own element with the focus has a use for.

import { qtElement } from "./canvas.js";
import { element } from "./cover.js";
import { isField } from "./fields.js";
import { isReading } from "./reader.js";

/** The code of a key that only ends or changes a word that is being composed. */
const composingCode = 229;

/** @param {KeyboardEvent} event */
function isForQt({ target, key, keyCode }) {
    if (!(target instanceof HTMLElement) || target.closest("dialog") || !element("#cover").hidden || keyCode === composingCode)
        return false;
    if (key === "Tab")
        return !isReading();
    if (isField(target))
        return key === "Escape" || (key === "Enter" && target.localName === "input");
    return key === "Escape" || !(target.matches("input") || (target.matches("button") && (key === "Enter" || key === " ")));
}

export function forwardKeys() {
    /** @param {KeyboardEvent} event */
    const forward = event => {
        if (event.isTrusted && isForQt(event) && !qtElement(".qt-window").dispatchEvent(new KeyboardEvent(event.type, event)))
            event.preventDefault();
    };
    addEventListener("keydown", forward);
    addEventListener("keyup", forward);
}
