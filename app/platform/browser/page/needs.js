import { Obstacle } from "./cover.js";

// The smallest module that declares an exception tag. Qt is built with WebAssembly's own exceptions.
const moduleWithTag = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 13, 3, 1, 0, 0);

/** Throws the first thing that this browser lacks. The program itself finds out about WebGL. */
export function checkBrowser() {
    if (!window.WebAssembly?.validate(moduleWithTag))
        throw new Obstacle("noWebAssembly");
    if (!isSecureContext)
        throw new Obstacle("notSecure");
    if (!navigator.locks || !window.indexedDB)
        throw new Obstacle("noStorage");
}
