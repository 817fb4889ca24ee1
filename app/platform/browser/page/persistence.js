// A browser may delete a site's data unless it has promised not to. It promises more readily to an app that is
// installed, or that has been used.

let promised = false;
let hasAsked = false;

export const isPersistent = () => promised;

async function ask() {
    promised ||= await navigator.storage?.persist?.().catch(() => false) ?? false;
}

/** Firefox puts the question to the user, so it is asked once in a visit. */
export function askToPersist() {
    if (!hasAsked)
        ask();
    hasAsked = true;
}

export async function followPersistence() {
    addEventListener("appinstalled", ask);
    promised ||= await navigator.storage?.persisted?.() ?? false;
}
