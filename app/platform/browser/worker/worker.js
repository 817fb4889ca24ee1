// The service worker. It holds one whole version of Remi, and answers from that alone.
// packaging/web/assemble.mjs puts `version` and `files` above this text, so each version is a new worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites on the same host, and other copies of Remi, have caches of their own.
const cachePrefix = `remi ${worker.registration.scope} `;
const cacheName = cachePrefix + version;

/** A file whose checksum is wrong fails the installation, and the version before stays in use. */
async function storeVersion() {
    const cache = await caches.open(cacheName);
    await Promise.all(Object.entries(files).map(async ([path, integrity]) => {
        // The page has just downloaded most of them, so the browser's own cache is tried first.
        const response = await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
        await cache.put(path, response);
    }));
}

async function dropOtherVersions() {
    // A newer version may be on its way, and its cache must stay.
    if (worker.registration.installing || worker.registration.waiting)
        return;
    const others = (await caches.keys()).filter(name => name.startsWith(cachePrefix) && name !== cacheName);
    await Promise.all(others.map(name => caches.delete(name)));
}

/**
 * Keeps what another app has shared, for page/arrivals.js to take.
 * @param {Request} request
 */
async function keepShared(request) {
    const form = await request.formData();
    const file = form.get("file");
    const shared = file instanceof File && file.size > 0 ? file : new File([`${form.get("text") ?? ""} ${form.get("url") ?? ""}`], "");
    const inbox = await caches.open(`inbox ${worker.registration.scope}`);
    await inbox.put("shared", new Response(shared, { headers: { name: encodeURIComponent(shared.name) } }));
    return Response.redirect("./#shared", 303);
}

/** @param {Request} request */
async function answer(request) {
    if (request.method === "POST" && request.url === new URL("share", location.href).href)
        return keepShared(request);
    const path = request.url.replace(/index\.html(?=$|[?#])/, "");
    return await caches.match(path, { cacheName, ignoreSearch: true, ignoreVary: true }) ?? fetch(request);
}

/**
 * Lets a browser that can do so answer from the cache by itself, which spares a start the wait for this worker.
 * @param {ExtendableEvent & {addRoutes?(routes: object[]): Promise<void>}} installation
 */
async function answerUnasked(installation) {
    const exactly = (/** @type {string} */ path) =>
        ({ pathname: new URL(path, location.href).pathname.replace(/[^\w/]/g, "\\$&"), search: "" });
    await installation.addRoutes?.(Object.keys(files).map(path => ({ condition: { urlPattern: exactly(path) }, source: { cacheName } })));
}

worker.addEventListener("install", event => event.waitUntil(Promise.all([storeVersion(), answerUnasked(event).catch(console.warn)])));
worker.addEventListener("activate", event => event.waitUntil(dropOtherVersions()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", event => event.respondWith(answer(event.request)));
