// Hands the program what Remi was opened with: a link in the address, or what another app has shared with it.

import { giveFile } from "./files.js";
import { tell } from "./line.js";

export const appAddress = () => new URL(".", location.href).href;

/** Only Apple's phones and tablets have `navigator.standalone`. */
export const isApartFromInstalledApp = () => navigator.standalone === false;

/** The worker puts what is shared into a cache, and then opens Remi with the second of these. */
export const holdsArrival = () => location.hash.startsWith("#remi=") || location.hash === "#shared";

/** @returns {Promise<File>} */
async function takeShared() {
    const inbox = `inbox ${appAddress()}`;
    const shared = await caches.match("shared", { cacheName: inbox });
    const file = new File([await shared?.blob() ?? ""], decodeURIComponent(shared?.headers.get("name") ?? ""));
    await caches.delete(inbox);
    if (!shared)
        throw new DOMException("", "AbortError");
    return file;
}

/**
 * Gives the program what has come, and takes it out of the address.
 * @param {EmscriptenFS} FS
 * @param {{path: string, maxBytes: number}} request
 */
export async function takeArrival(FS, request) {
    const { href, hash, pathname, search } = location;
    history.replaceState(history.state, "", pathname + search);
    return giveFile(FS, hash === "#shared" ? await takeShared() : new File([href], ""), request);
}

export function watchForArrivals() {
    const look = () => holdsArrival() && tell("arrival");
    addEventListener("hashchange", look);
    look();
}
