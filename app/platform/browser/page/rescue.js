// What a page could not store waits in localStorage for the next page. One that is being closed has no time for
// IndexedDB, and an iPhone can end the IndexedDB of one in the background for good.

const key = "remi-unstored";

/** @typedef {import("./storage.js").Changes} Changes */

/**
 * Throws if there is no room.
 * @param {number} generation The state of IndexedDB that the changes are to.
 * @param {Changes} changes
 */
export function keepAside(generation, { files, blocks, removed }) {
    const packed = blocks.map(block => ({ ...block, bytes: btoa(String.fromCharCode(...block.bytes)) }));
    localStorage.setItem(key, JSON.stringify({ generation, files, blocks: packed, removed }));
}

/**
 * Changes to any other generation have been stored after all, and would damage the database now.
 * @param {number} generation
 * @returns {Changes | undefined}
 */
export function keptAside(generation) {
    /** @type {Omit<Changes, "blocks"> & {generation: number, blocks: {path: string, index: number, bytes: string}[]} | null} */
    const kept = JSON.parse(localStorage.getItem(key) ?? "null");
    if (kept?.generation !== generation)
        return undefined;
    const unpack = (/** @type {string} */ base64) => Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
    return { ...kept, blocks: kept.blocks.map(block => ({ ...block, bytes: unpack(block.bytes) })) };
}

export const dropKeptAside = () => localStorage.removeItem(key);
