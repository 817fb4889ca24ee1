// Fetches the compiled program. Every file of a version lies in that version's folder, so two versions never mix.

import { Obstacle, showProgress } from "./cover.js";

export const folder = new URL(`${document.body.dataset.version}/`, location.href);
const wasmBytes = Number(document.body.dataset.bytes);

/** @param {RequestCache} cache */
async function compile(cache) {
    const response = await fetch(new URL("remi.wasm", folder), { cache });
    if (!response.ok || !response.body)
        throw new Error(`The server answered ${response.status}.`);
    // The browser keeps the machine code of a response that it is given untouched, which makes a later start quicker.
    if (navigator.serviceWorker?.controller && response.headers.get("content-type") === "application/wasm")
        return WebAssembly.compileStreaming(response);
    // Content-Length counts compressed bytes, so the size comes from the build.
    let received = 0;
    const counted = response.body.pipeThrough(new TransformStream({
        transform(chunk, next) {
            showProgress(0.95 * (received += chunk.length) / wasmBytes);
            next.enqueue(chunk);
        },
        flush() {
            if (received !== wasmBytes)
                throw new Error(`${received} of ${wasmBytes} bytes arrived.`);
        },
    }));
    return WebAssembly.compileStreaming(new Response(counted, { headers: { "content-type": "application/wasm" } }));
}

/** @returns {Promise<(options: object) => Promise<Program>>} What makes a running instance, before its main(). */
export async function fetchProgram() {
    try {
        // The second try passes over the browser's cache, which may hold a broken copy.
        const [module, glue] = await Promise.all([
            compile("default").catch(() => compile("reload")),
            import(new URL("remi.js", folder).href),
        ]);
        return options => new Promise((resolve, reject) => {
            /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => object} */
            const instantiateWasm = (imports, done) => WebAssembly.instantiate(module, imports).then(done, reject);
            glue.default({ ...options, instantiateWasm, noInitialRun: true }).then(resolve, reject);
        });
    } catch (cause) {
        console.warn(cause);
        throw new Obstacle("brokenDownload");
    }
}
