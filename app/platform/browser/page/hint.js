import { ask } from "./cover.js";

const seenKey = "remi-hint-seen";

/**
 * Says once how Remi gets onto the home screen. An iPhone keeps the data of Safari and of a home-screen app apart,
 * so this must come before the first game.
 */
export async function hintAtInstalling() {
    const installed = matchMedia("(display-mode: standalone)").matches || navigator.standalone;
    if (installed || !matchMedia("(pointer: coarse)").matches || localStorage.getItem(seenKey))
        return;
    // Only Apple's phones and tablets have `navigator.standalone`.
    const sentence = navigator.standalone === false ? "hintApple" : "hint";
    /** @type {Promise<unknown>} */
    const installedFromHint = new Promise(resolve => {
        addEventListener("beforeinstallprompt", async offer => {
            offer.preventDefault();
            if (localStorage.getItem(seenKey))
                return;
            if (await ask(sentence, ["install", "stay"], "install") === "install")
                offer.prompt();
            resolve(undefined);
        }, { once: true });
    });
    await Promise.race([ask(sentence, ["stay"]), installedFromHint]);
    localStorage.setItem(seenKey, "yes");
}
