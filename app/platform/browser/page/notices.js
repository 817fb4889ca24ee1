import { element } from "./cover.js";
import { words } from "./words.js";

/** Shows the licences over the app. An installed app has no way back from a page of their own. */
export async function showNotices() {
    element("#notices button").textContent = words.close;
    element("#notices").setAttribute("aria-label", words.notices);
    /** @type {HTMLDialogElement} */ (element("#notices")).showModal();
    element("#notices pre").textContent = await (await fetch("notices.txt")).text();
}
