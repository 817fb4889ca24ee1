// Keeps the games stored through all that a phone does to a page: hiding it, closing it, and ending its storage.

import { Obstacle, loadAgain } from "./cover.js";
import { stop } from "./faults.js";
import { connectTo, tell } from "./line.js";
import { Mirror } from "./storage.js";
import { hasGivenWay, holdLock } from "./tablock.js";
import { startWaitingVersion } from "./updates.js";

const mirror = new Mirror();

const forever = () => new Promise(() => {});

/** Stores a half-typed round, since a phone may end a hidden page with no further warning. */
async function suspend() {
    tell("suspend");
    await mirror.latest.catch(() => {});
}

/**
 * Gives way to a new page if the error means that this one has lost IndexedDB. Any other error is thrown on.
 * @param {EmscriptenFS} FS
 * @param {Error} error
 */
function recoverStorage(FS, error) {
    // If the page before this one failed too, a third would do no better.
    if (["QuotaExceededError", "OutdatedError"].includes(error.name) || mirror.isBehind)
        throw error;
    tell("suspend");
    connectTo(undefined);
    try {
        mirror.setAside(FS);
        loadAgain();
    } catch {
        stop(new Obstacle("storageLost"));
    }
    return forever();
}

export async function openStorage() {
    try {
        await holdLock(suspend);
        await Promise.all([startWaitingVersion(), mirror.read()]);
    } catch (error) {
        throw new Obstacle(/** @type {Error} */ (error).name === "QuotaExceededError" ? "storageFull" : "noStorage");
    }
}

/** @param {EmscriptenFS} FS */
export const makeDurable = FS => hasGivenWay() ? forever() : mirror.save(FS).catch(error => recoverStorage(FS, error));

/**
 * Puts the stored games into the program's file system, and keeps them from then on.
 * @param {EmscriptenFS} FS
 */
export async function keepGamesOf(FS) {
    await mirror.unpack(FS);
    addEventListener("pagehide", () => {
        suspend();
        // A page that is being closed gets no answer from IndexedDB.
        if (!hasGivenWay())
            mirror.setAside(FS);
    });
    // A page that comes back from the back-forward cache may have lost its lock, and another may have played on.
    addEventListener("pageshow", ({ persisted }) => persisted && suspend().then(loadAgain));
    document.addEventListener("visibilitychange", () => {
        if (document.hidden)
            suspend();
        else if (!hasGivenWay())
            mirror.check().catch(error => recoverStorage(FS, error)).catch(console.warn);
    });
}
