// Qt draws on a canvas that lies in a shadow tree of its own, and makes a new one whenever its window is made again.

import { element } from "./cover.js";
import { tell } from "./line.js";

/** @param {string} selector */
export const qtElement = selector =>
    /** @type {HTMLElement} */ (element("#screen > div").shadowRoot?.querySelector(selector));

/** @type {WebGLRenderingContext | null} */
let context = null;

/** A phone takes the graphics of a page in the background, and need not give them back. */
export const hasGraphics = () => !context?.isContextLost();

function redrawIfLost() {
    if (!document.hidden && !hasGraphics())
        tell("redraw");
}
document.addEventListener("visibilitychange", redrawIfLost);

// The click that follows a tap would land on whatever the page has just put in that place.
element("#screen").addEventListener("touchend", event => event.cancelable && event.preventDefault());

/** Is called when Qt has made a window, before it draws there. */
export function adoptCanvas() {
    context = null;
    // Qt would move the focus to its canvas at every touch, which closes the keyboard. Touches still reach its parent.
    qtElement(".qt-window-canvas-container").inert = true;
    qtElement("canvas").addEventListener("webglcontextlost", redrawIfLost);
}

/** Is called once the canvas has a context. Asking sooner would make one that lacks what Qt needs. */
export function watchGraphics() {
    const canvas = /** @type {HTMLCanvasElement} */ (qtElement("canvas"));
    context = canvas.getContext("webgl2") ?? canvas.getContext("webgl");
}
