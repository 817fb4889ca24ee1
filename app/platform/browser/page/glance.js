// The totals of the running game stand on the cover while the app loads, so that a glance at the score needs no wait.

/** @typedef {{title: string, status: string, players: {name: string, figure: string, leads: boolean}[]}} Glance */

const key = "remi-glance";

/** @param {{glance?: Glance}} request */
export function keepGlance({ glance }) {
    try {
        localStorage.setItem(key, JSON.stringify(glance ?? null));
    } catch {
        // Totals that cannot be replaced must not be shown again.
        localStorage.removeItem(key);
    }
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function make(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
}

/** @returns {Glance | null} A browser that stores nothing is told so later. */
function keptGlance() {
    try {
        return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
        return null;
    }
}

/** Says whether there were totals to show. */
export function showGlance() {
    const glance = keptGlance();
    if (!glance)
        return false;
    const lines = glance.players.map(({ name, figure, leads }) =>
        Object.assign(make("li", make("span", name), " ", make("b", figure)), { className: leads ? "leads" : "" }));
    document.querySelector("#glance")?.append(make("h2", glance.title), make("p", glance.status), make("ul", ...lines));
    document.body.classList.add("glancing");
    return true;
}

/** They are out of date as soon as the app has run. */
export function hideGlance() {
    document.querySelector("#glance")?.replaceChildren();
    document.body.classList.remove("glancing");
}
