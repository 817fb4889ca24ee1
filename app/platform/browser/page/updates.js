// The service worker fetches a new version in the background. It takes over only here, as Remi is launched.

/** Reloads the page into a version that has been fetched whole, if there is one. It must hold the tab's lock. */
export async function startWaitingVersion() {
    const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
    if (!waiting || !navigator.serviceWorker.controller)
        return;
    await new Promise(resolve => {
        navigator.serviceWorker.addEventListener("controllerchange", resolve);
        waiting.postMessage("start");
    });
    location.reload();
    await new Promise(() => {});
}

/** Stores this version for use offline, and looks for a newer one whenever Remi comes into view. */
export async function keepUpToDate() {
    const registration = await navigator.serviceWorker?.register("worker.js", { updateViaCache: "none" });
    // With no signal the check fails, and the next one tries again.
    const check = () => document.hidden || registration?.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    check();
}
