// Only the tab that holds this lock runs the app.

import { halt } from "./cover.js";

const name = "remi";
// A tab that the phone has frozen cannot answer, and then loses the lock without being asked.
const patienceMs = 2000;
const channel = new BroadcastChannel(name);
let gaveWay = false;

/** The program goes on running under the cover, and must then store nothing. */
export const hasGivenWay = () => gaveWay;

/**
 * Waits until this tab holds the lock, and offers to take it from a tab that has it.
 * @param {() => Promise<void>} finish Stores what is unsaved, when another tab asks to take over.
 * @returns {Promise<void>}
 */
export async function holdLock(finish) {
    /** @type {(options: LockOptions) => Promise<boolean>} */
    const take = options => new Promise((resolve, reject) => {
        let held = false;
        navigator.locks.request(name, options, async lock => {
            resolve(held = lock !== null);
            if (!held)
                return;
            await new Promise(asked => channel.onmessage = asked);
            await finish();
        }).catch(error => {
            if (!held)
                error.name === "AbortError" ? resolve(false) : reject(error);
        }).then(() => held ? giveWay() : undefined);
    });
    const takeOver = async () => {
        channel.postMessage("leave");
        return await take({ signal: abortAfter(patienceMs) }) || take({ steal: true });
    };

    if (!takesOverAtOnce()) {
        // After a reload, the page that went before may hold the lock a moment longer. One request with a time limit
        // will not do, since a busy phone can let the time run out on a lock that is free.
        for (let attempt = 0; attempt < 5; ++attempt) {
            if (await take({ ifAvailable: true }))
                return;
            await new Promise(resolve => setTimeout(resolve, 100));
        }
        await halt("openElsewhere", "takeOver");
    }
    history.replaceState(null, "");
    await takeOver();
}

/** @param {number} milliseconds */
function abortAfter(milliseconds) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), milliseconds);
    return controller.signal;
}

const takesOverAtOnce = () => history.state?.takeOver === true;

/** What this tab has in memory is out of date from now on, so coming back means loading it again. */
async function giveWay() {
    gaveWay = true;
    await halt("openElsewhere", "takeOver");
    history.replaceState({ takeOver: true }, "");
    location.reload();
}
