import { element } from "./cover.js";

let wanted = false;
/** @type {Promise<WakeLock | undefined>} */
let lock = Promise.resolve(undefined);

// The browser lets the lock go when the page is hidden, and Safari gives one only after a tap.
function followWish() {
    lock = lock.then(async held => {
        if (!wanted)
            return held?.release();
        return held && !held.released ? held : navigator.wakeLock?.request("screen");
    }).catch(() => undefined);
}
document.addEventListener("visibilitychange", followWish);
addEventListener("pointerup", followWish, true);

/** @param {{awake: boolean}} wish */
export function keepAwake({ awake }) {
    wanted = awake;
    followWish();
}

/**
 * Colours the status bar, and what lies outside the safe areas.
 * @param {{colour: string}} felt
 */
export function colourEdges({ colour }) {
    document.documentElement.style.setProperty("--felt", colour);
    element("meta[name=theme-color]").setAttribute("content", colour);
}

/**
 * An iPhone has no full screen for a page, and there the app keeps the room that it has.
 * @param {{filled: boolean}} wish
 */
export function fillScreen({ filled }) {
    if (filled)
        document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement)
        document.exitFullscreen();
}
