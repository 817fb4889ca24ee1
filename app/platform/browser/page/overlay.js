// Lays an element over each thing that app/gui/browser/overlay.h describes, and tells the program what is done to it.

import { element } from "./cover.js";
import { isField, makeField, showTyped } from "./fields.js";
import { tell } from "./line.js";

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/**
 * The field that has the focus in Qt.
 * @type {HTMLElement | undefined}
 */
let typedInto;
/** The scrolled place that each list and Qt last agreed on. @type {WeakMap<Element, string>} */
const agreedScroll = new WeakMap();
let isShowing = false;
let isPressed = false;
let owesFocus = false;

/** @type {Record<string, string>} */
const tags = { button: "button", checkbox: "button", radio: "button", tab: "button", heading: "h2", slider: "input" };

/** @param {Overlaid} thing */
function make({ id, role, typed }) {
    const made = typed ? makeField(typed) : document.createElement(tags[role] ?? "div");
    made.dataset.id = id;
    made.className = role;
    if (role === "scroller") {
        made.tabIndex = 0;
        made.onscroll = () => {
            if (agreedScroll.get(made) !== scrollOf(made))
                tell("scroll", { id, x: made.scrollLeft, y: made.scrollTop });
        };
    } else if (role === "slider") {
        const slider = Object.assign(/** @type {HTMLInputElement} */ (made), { type: "range" });
        slider.oninput = () => tell("slide", { id, value: slider.valueAsNumber });
    } else if (typed) {
        made.onfocus = () => isShowing || tell("focus", { id });
    } else if (role !== "text") {
        made.setAttribute("role", role);
    }
    if (made.localName === "button")
        made.onclick = () => tell("press", { id });
    // Saying so outright lets a script give the focus to a text, which Tab still passes over.
    if (made.tabIndex < 0)
        made.tabIndex = -1;
    return made;
}

/** @param {Element} list */
const scrollOf = list => `${list.scrollLeft} ${list.scrollTop}`;

/**
 * @param {HTMLElement} shown
 * @param {Overlaid} thing
 */
function update(shown, { role, name, box: [left, top, width, height], attributes, typed, content }) {
    Object.assign(shown.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    const isWritten = role === "text" || role === "heading";
    if (isWritten && shown.textContent !== name)
        shown.textContent = name;
    for (const [attribute, value] of Object.entries({ ...attributes, "aria-label": isWritten ? null : name || null })) {
        if (value === null)
            shown.removeAttribute(attribute);
        else if (shown.getAttribute(attribute) !== String(value))
            shown.setAttribute(attribute, String(value));
    }
    if (shown instanceof HTMLInputElement && role === "slider")
        shown.value = String(attributes.value);
    if (typed && isField(shown))
        showTyped(shown, typed);
    if (content) {
        shown.style.setProperty("--width", `${content[2]}px`);
        shown.style.setProperty("--height", `${content[3]}px`);
    }
}

/**
 * @param {HTMLElement} shown
 * @param {number[]} content
 */
function followScroll(shown, [x, y]) {
    // The browser scrolls to what a reader has reached, and Qt hears of it only with the next frame.
    if (shown.dataset.scrolled === `${x} ${y}`)
        return;
    shown.dataset.scrolled = `${x} ${y}`;
    if (Math.abs(shown.scrollLeft - x) >= 1 || Math.abs(shown.scrollTop - y) >= 1) {
        shown.scrollTo(x, y);
        agreedScroll.set(shown, scrollOf(shown));
    }
}

/**
 * Gives `parent` these children, and moves none that is in order already, since a moved element loses the focus.
 * @param {HTMLElement} parent
 * @param {Overlaid[]} things
 * @param {{all: Map<string, HTMLElement>, fresh: HTMLElement[], field?: HTMLElement}} found
 */
function fill(parent, things, found) {
    const children = things.map(thing => {
        const key = `${thing.role} ${thing.id}`;
        const shown = elements.get(key) ?? make(thing);
        found.all.set(key, shown);
        if (!elements.has(key))
            found.fresh.push(shown);
        if (thing.typed?.hasFocus)
            found.field = shown;
        return shown;
    });
    const staying = new Set(/** @type {Element[]} */ (children));
    let next = parent.firstElementChild;
    things.forEach((thing, index) => {
        while (next && !staying.has(next))
            next = next.nextElementSibling;
        if (next === children[index])
            next = next.nextElementSibling;
        else
            parent.insertBefore(children[index], next);
        update(children[index], thing);
        if (thing.children)
            fill(children[index], thing.children, found);
        if (thing.content)
            followScroll(children[index], thing.content);
    });
}

/** A phone shows its keyboard only for a field that takes the focus as a finger is lifted. */
function giveOwedFocus() {
    if (isPressed || !owesFocus)
        return;
    owesFocus = false;
    typedInto?.focus({ preventScroll: true });
}
addEventListener("pointerdown", () => isPressed = true, true);
for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
        isPressed = false;
        giveOwedFocus();
    }, true);
}

/** @param {{things: Overlaid[]}} request */
export function showOverlay({ things }) {
    isShowing = true;
    const overlay = element("#overlay");
    const focused = document.activeElement;
    /** @type {Parameters<typeof fill>[2]} */
    const found = { all: new Map(), fresh: [] };
    fill(overlay, things, found);
    if (found.field !== typedInto) {
        if (!found.field)
            typedInto?.blur();
        typedInto = found.field;
        owesFocus = true;
        giveOwedFocus();
    }
    for (const [key, shown] of elements) {
        if (!found.all.has(key))
            shown.remove();
    }
    elements = found.all;
    // A reader whose control has gone goes on with what came in its place, and not from the top of the page.
    if (!typedInto && focused && !focused.isConnected)
        found.fresh.find(shown => !shown.matches(".scroller, .tablist, :disabled") && !isField(shown))?.focus({ preventScroll: true });
    isShowing = false;
}
