import { element } from "./cover.js";
import { words } from "./words.js";

/** Shows the licences over the app. An installed app has no way back from a page of their own. */
export async function showNotices() {
    element("#notices button").textContent = words.close;
    element("#notices").setAttribute("aria-label", words.notices);
    /** @type {HTMLDialogElement} */ (element("#notices")).showModal();
    const notices = await (await fetch("notices.txt")).text();
    // The lines are broken for a wider page than a phone's.
    element("#notices pre").textContent = notices.replace(/(\S)\n *(?=\S)/g, "$1 ");
}
