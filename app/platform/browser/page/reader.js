// A page cannot tell that a screen reader is running. So a first button, which only a reader finds, lays out the app for it.

import { element } from "./cover.js";
import { tell } from "./line.js";
import { words } from "./words.js";

const key = "remi-screen-reader";
const announcementMs = 10000;
let reading = false;

export const isReading = () => reading;

/** @param {boolean} on */
function setReading(on) {
    reading = on;
    element("#reader").textContent = words[on ? "readerOff" : "readerOn"];
    // Once it is on, the button comes last, so that it is not in the way at every start.
    element("#frame")[on ? "append" : "prepend"](element("#reader"));
    tell("read", { on });
}

export function offerReading() {
    element("#reader").hidden = false;
    element("#reader").onclick = () => {
        setReading(!reading);
        element(reading ? "#overlay :is(h2, button)" : "#reader")?.focus();
        localStorage.setItem(key, reading ? "on" : "off");
    };
    setReading(localStorage.getItem(key) === "on");
}

/** @param {{text: string}} news */
export function announce({ text }) {
    const line = Object.assign(document.createElement("p"), { textContent: text });
    element("#news").append(line);
    setTimeout(() => line.remove(), announcementMs);
}
