// The phone's Back goes back in the browser's history, so the history gets an entry for each step that Remi can go back.

import { holdsArrival } from "./arrivals.js";

let steps = 0;
let level = 0;
let unwinding = false;
// Chrome's Back skips entries that were added with no tap since the last step back, and would then leave Remi.
let hasTapped = false;

function follow() {
    if (unwinding)
        return;
    if (steps === 0 && level > 0) {
        unwinding = true;
        history.go(-level);
    }
    while (level < steps && hasTapped && navigator.userActivation?.isActive !== false)
        history.pushState({ level: ++level }, "");
}

/** @param {{count: number}} wanted */
export function allowStepsBack({ count }) {
    steps = count;
    follow();
}

/** @param {() => void} goBack */
export function watchBack(goBack) {
    level = history.state?.level ?? 0;
    const tap = (/** @type {Event} */ event) => {
        // Escape is the one key that a browser does not count.
        hasTapped ||= !(event instanceof KeyboardEvent && event.key === "Escape");
        setTimeout(follow);
    };
    for (const type of ["pointerup", "click", "keydown"])
        addEventListener(type, tap, true);
    addEventListener("popstate", ({ state }) => {
        // A link that opens in this tab is a step on, and not one back.
        if (holdsArrival())
            return history.replaceState({ level: ++level }, "");
        const before = level;
        hasTapped = false;
        level = state?.level ?? 0;
        if (unwinding) {
            unwinding = false;
            follow();
        } else if (level < before) {
            goBack();
        }
    });
}
