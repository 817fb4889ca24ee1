// The cover lies over the app while it loads, and whenever it cannot run.

import { hideGlance } from "./glance.js";
import { language, words } from "./words.js";

/** @typedef {import("./words.js").Phrase} Phrase */

/** @param {string} selector */
export const element = selector => /** @type {HTMLElement} */ (document.querySelector(selector));

const bar = /** @type {HTMLProgressElement} */ (element("progress"));
document.documentElement.lang = language;

/** A cause that keeps Remi from running, and that the cover has a sentence for. */
export class Obstacle extends Error {
    /** @param {Phrase} phrase */
    constructor(phrase) {
        super(phrase);
        this.phrase = phrase;
    }
}

/** @param {number} fraction */
export function showProgress(fraction) {
    bar.value = fraction;
    bar.hidden = fraction >= 1;
}

/**
 * Shows a sentence with a button for each choice, and gives the choice that is tapped.
 * @param {Phrase} sentence
 * @param {Phrase[]} choices
 * @param {Phrase} [advised] The choice that stands out.
 * @returns {Promise<Phrase>}
 */
export function ask(sentence, choices, advised) {
    element("#cover").hidden = false;
    element("#sentence").textContent = words[sentence];
    return new Promise(resolve => {
        const buttons = choices.map(choice => {
            const button = document.createElement("button");
            button.textContent = words[choice];
            button.classList.toggle("main", choice === advised);
            button.onclick = () => {
                element("#sentence").textContent = "";
                element("#choices").replaceChildren();
                resolve(choice);
            };
            return button;
        });
        element("#choices").replaceChildren(...buttons);
    });
}

/** Covers the app for good, so that no key is taken that the next page would not have. */
export function loadAgain() {
    element("#cover").hidden = false;
    showProgress(0);
    location.reload();
}

/**
 * Shows why Remi cannot go on, and gives way when the one button is tapped.
 * @param {Phrase} sentence
 * @param {Phrase} choice
 */
export async function halt(sentence, choice) {
    bar.hidden = true;
    element("#frame").inert = true;
    await ask(sentence, [choice], choice);
    element("#frame").inert = false;
}

export function lift() {
    element("#cover").hidden = true;
    hideGlance();
}
