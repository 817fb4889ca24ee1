// SQLite works on files in memory, and this keeps a copy of their folder in IndexedDB.
//
// Each copy is one transaction of the whole folder, with the journal if there is one. What IndexedDB holds is
// therefore always a state that SQLite could have left on a disk, and can recover from.

import { dropKeptAside, keepAside, keptAside } from "./rescue.js";

export const folder = "/data";
export const databasePath = `${folder}/remi.db`;
const blockSize = 16384;
const stores = ["files", "blocks", "counts"];

/** @typedef {{path: string, size: number, modified: number}} FileRecord */
/** @typedef {{path: string, index: number, bytes: Uint8Array}} Block */
/** @typedef {{files: FileRecord[], blocks: Block[], removed: string[]}} Changes */
/** @typedef {{stamp: string, bytes?: Uint8Array}} StoredFile */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = request => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>}
 */
const completionOf = transaction => new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("The write was stopped.", "AbortError"));
});

function connect() {
    const request = indexedDB.open("remi", 1);
    request.onupgradeneeded = () => {
        request.result.createObjectStore("files", { keyPath: "path" });
        request.result.createObjectStore("blocks", { keyPath: ["path", "index"] });
        request.result.createObjectStore("counts");
    };
    return resultOf(request);
}

/**
 * @param {EmscriptenFS} FS
 * @param {string} path
 * @returns {string[]}
 */
const filesUnder = (FS, path) => FS.isDir(FS.stat(path).mode)
    ? FS.readdir(path).filter(name => name !== "." && name !== "..").flatMap(name => filesUnder(FS, `${path}/${name}`))
    : [path];

/**
 * @param {Uint8Array} now
 * @param {Uint8Array | undefined} before
 * @param {number} start
 */
function blockDiffers(now, before, start) {
    const end = Math.min(start + blockSize, now.length);
    if (!before || end !== Math.min(start + blockSize, before.length) || end % 4 !== 0)
        return true;
    const [one, other] = [now, before].map(bytes => new Int32Array(bytes.buffer, start, (end - start) / 4));
    for (let word = 0; word < one.length; ++word) {
        if (one[word] !== other[word])
            return true;
    }
    return false;
}

/**
 * @param {EmscriptenFS} FS
 * @param {string} path
 */
function stampOf(FS, path) {
    const { ino, size, mtime } = FS.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
}

/**
 * Makes the changes in the program's file system, and gives the bytes of each file that they name.
 * @param {EmscriptenFS} FS
 * @param {Changes} changes
 */
function apply(FS, { files, blocks, removed }) {
    removed.forEach(path => FS.unlink(path));
    return files.map(({ path, size, modified }) => {
        const bytes = new Uint8Array(size);
        if (FS.analyzePath(path).exists)
            bytes.set(FS.readFile(path).subarray(0, size));
        for (const block of blocks) {
            if (block.path === path)
                bytes.set(block.bytes, block.index * blockSize);
        }
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, bytes);
        FS.utime(path, modified, modified);
        return { path, bytes };
    });
}

export class Mirror {
    /** How many writes the stored folder has had. @type {number} */
    generation = 0;
    /** @type {Map<string, StoredFile>} */
    stored = new Map();
    /** @type {Promise<unknown>} */
    latest = Promise.resolve();
    /** @type {IDBDatabase | undefined} */
    connection;
    /** @type {Changes} */
    found = { files: [], blocks: [], removed: [] };
    /** Whether the page before left changes that are still not stored. */
    isBehind = false;

    /** Reads what is stored. It only reads, so that the games can be seen and backed up when the quota is full. */
    async read() {
        this.connection = await connect();
        const transaction = this.connection.transaction(stores);
        const [files, blocks, [generation = 0]] =
            await Promise.all(stores.map(name => resultOf(transaction.objectStore(name).getAll())));
        this.found = { files, blocks, removed: [] };
        this.generation = generation;
    }

    /**
     * Puts what was read into the program's file system, with what the page before could not store.
     * @param {EmscriptenFS} FS
     */
    async unpack(FS) {
        FS.mkdirTree(folder);
        for (const { path, bytes } of apply(FS, this.found))
            this.stored.set(path, { stamp: stampOf(FS, path), bytes: path === databasePath ? bytes : undefined });
        this.found = { files: [], blocks: [], removed: [] };
        const unstored = keptAside(this.generation);
        if (!unstored)
            return dropKeptAside();
        apply(FS, unstored);
        this.isBehind = true;
        await this.save(FS).catch(console.warn);
    }

    /**
     * Resolves once the disk holds the folder as it is now, or as it is later.
     * @param {EmscriptenFS} FS
     */
    save(FS) {
        const write = () => this.write(FS);
        return this.latest = this.latest.then(write, write);
    }

    /** Fails if IndexedDB has gone. */
    async check() {
        await resultOf((await this.begin("readonly")).objectStore("counts").count());
    }

    /**
     * Leaves what is not stored for the next page.
     * @param {EmscriptenFS} FS
     */
    setAside(FS) {
        const changes = this.changesIn(FS);
        if (changes.files.length > 0 || changes.removed.length > 0)
            keepAside(this.generation, changes);
    }

    /** @param {EmscriptenFS} FS */
    changesIn(FS) {
        /** @type {Map<string, StoredFile>} */
        const stored = new Map();
        /** @type {FileRecord[]} */
        const files = [];
        /** @type {Block[]} */
        const blocks = [];
        for (const path of filesUnder(FS, folder)) {
            const before = this.stored.get(path);
            const stamp = stampOf(FS, path);
            // SQLite can change its files twice within a millisecond. All others are written once.
            if (before?.stamp === stamp && path !== databasePath && path !== `${databasePath}-journal`) {
                stored.set(path, before);
                continue;
            }
            const bytes = FS.readFile(path);
            const blocksBefore = blocks.length;
            for (let start = 0; start < bytes.length; start += blockSize) {
                if (blockDiffers(bytes, before?.bytes, start))
                    blocks.push({ path, index: start / blockSize, bytes: bytes.slice(start, start + blockSize) });
            }
            if (blocks.length > blocksBefore || before?.stamp !== stamp)
                files.push({ path, size: bytes.length, modified: FS.stat(path).mtime.getTime() });
            stored.set(path, { stamp, bytes: path === databasePath ? bytes : undefined });
        }
        return { stored, files, blocks, removed: [...this.stored.keys()].filter(path => !stored.has(path)) };
    }

    /** @param {EmscriptenFS} FS */
    async write(FS) {
        const { stored, files, blocks, removed } = this.changesIn(FS);
        if (files.length === 0 && removed.length === 0 && !this.isBehind)
            return;
        const transaction = await this.begin("readwrite");
        const completion = completionOf(transaction);
        const [fileStore, blockStore, counts] = stores.map(name => transaction.objectStore(name));
        // A tab that was frozen may wake and write before it hears that it has lost the lock. Blocks of two
        // databases must never mix, so a write goes ahead only if nobody else has written since this tab read.
        const check = counts.get("generation");
        let outdated = false;
        check.onsuccess = () => {
            outdated = (check.result ?? 0) !== this.generation;
            if (outdated)
                return transaction.abort();
            counts.put(this.generation + 1, "generation");
            for (const path of removed)
                fileStore.delete(path);
            for (const { path, size } of [...files, ...removed.map(path => ({ path, size: 0 }))])
                blockStore.delete(IDBKeyRange.bound([path, Math.ceil(size / blockSize)], [path, Infinity]));
            files.forEach(file => fileStore.put(file));
            blocks.forEach(block => blockStore.put(block));
        };
        await completion.catch(error => {
            throw outdated ? new DOMException("The stored games have changed.", "OutdatedError") : error;
        });
        this.generation += 1;
        this.stored = stored;
        if (this.isBehind)
            dropKeptAside();
        this.isBehind = false;
    }

    /**
     * Without strict durability, a transaction is complete before the disk has it.
     * @param {IDBTransactionMode} mode
     */
    async begin(mode) {
        const begin = () => /** @type {IDBDatabase} */ (this.connection).transaction(stores, mode, { durability: "strict" });
        try {
            return begin();
        } catch {
            // A browser may close the connection of a page that has been in the background.
            this.connection = await connect();
            return begin();
        }
    }
}
