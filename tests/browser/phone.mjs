// Chromium as a phone, driven by touch. Controls are found by the names that the window's own tests use.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";

import { chromium } from "playwright-core";

import { trackStorage } from "./mishaps.mjs";
import { Site, cli, sql } from "./site.mjs";

export async function until(what, probe, milliseconds = 20000) {
    for (const end = Date.now() + milliseconds; ; await pause(15)) {
        const found = await probe();
        if (found)
            return found;
        assert.ok(Date.now() < end, `Waited in vain for ${what}`);
    }
}

export class Tab {
    taps = 0;

    constructor(page) {
        this.page = page;
    }

    started = () => this.page.waitForSelector("#cover", { state: "hidden", timeout: 40000 });
    coverSays = pattern => until(pattern, async () => pattern.test(await this.page.textContent("#sentence")), 40000);

    /** Layouts settle as a frame is made, so this waits for one. */
    controls = () => this.page.evaluate(async () => {
        await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
        return window.remi.tell("controls");
    });

    find = async name => (await this.controls()).findLast(control => control.name === name);
    read = async name => (await until(name, () => this.find(name))).text;
    sees = pattern => until(pattern, async () => (await this.controls()).some(({ text }) => pattern.test(text)));

    /** Sends a command of the DevTools protocol. */
    async command(name, detail) {
        this.session ??= await this.page.context().newCDPSession(this.page);
        return this.session.send(name, detail);
    }

    touch = (type, ...touchPoints) => this.command("Input.dispatchTouchEvent", { type, touchPoints });

    async swipe(from, distance) {
        await this.touch("touchStart", from);
        for (const part of [0.1, 0.2, 0.5, 0.9, 0.99, 1, 1]) {
            await this.touch("touchMove", { x: from.x, y: from.y + part * distance });
            await pause(60);
        }
        await this.touch("touchEnd");
        await pause(500);
    }

    /** Gives the middle of a control, as a touch point. */
    async pointOn(name, id = 0) {
        const { x, y } = await this.reach(name);
        return { x, y, id };
    }

    /** Scrolls to the control, and waits until it stands still and the guard against a double tap has gone. */
    async reach(name) {
        let before;
        return until(name, async () => {
            const controls = await this.controls();
            const control = controls.findLast(each => each.name === name);
            const [last, middle] = [before, this.page.viewportSize().height / 2];
            before = control;
            if (!control?.enabled || controls.some(each => each.name === "tapGuard"))
                return undefined;
            if (last?.x !== control.x || last.y !== control.y)
                return undefined;
            return control.inView ? control : this.swipe({ x: control.x, y: middle }, control.y > middle ? -200 : 200);
        });
    }

    async tap(names) {
        for (const name of names.split("|").filter(Boolean)) {
            const { x, y } = await this.reach(name);
            await this.page.touchscreen.tap(x, y);
            ++this.taps;
        }
    }

    /** Taps Remi's keypad. ">" is Next or Save. */
    punch = keys => this.tap([...keys].map(key => key === ">" ? "advance" : `key${key}`).join("|"));

    /** Opens a round of Remi 500 for bare scores, and taps these keys. */
    async typeScores(keys) {
        await until("the game", async () => await this.find("enterScores") ?? this.find("nobody"));
        await this.tap(await this.find("enterScores") ? "enterScores" : "nobody|scoreOnly");
        await this.punch(keys);
    }

    countTaps() {
        const taps = this.taps;
        this.taps = 0;
        return taps;
    }

    async download(names, path) {
        const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 60000 }), this.tap(names)]);
        await download.saveAs(path);
        return download.suggestedFilename();
    }

    async pick(names, path) {
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap(names)]);
        await chooser.setFiles(path);
    }

    async look(name) {
        if (!process.env.REMI_SHOTS)
            return;
        await pause(400);
        await this.page.screenshot({ path: `${process.env.REMI_SHOTS}/browser-${name}.png` });
    }
}

export class Phone {
    /** Makes a site and a phone with an empty profile, which are both removed after the test. */
    static async start(test, options = {}, built = undefined) {
        const phone = Object.assign(new Phone(), { site: await Site.start(built), options });
        test.after(async () => {
            // The last picture of a test shows where a failed one stood.
            const page = phone.context?.pages().findLast(each => each.url() === phone.site.url);
            await (page && new Tab(page).look(`last-${test.name?.slice(0, 24).replace(/\W+/g, "-")}`));
            await phone.context?.close();
            phone.site.remove();
        });
        await phone.switchOn();
        return phone;
    }

    async switchOn() {
        const { hint, flags = [], ...options } = this.options;
        this.context = await chromium.launchPersistentContext(this.site.file("profile"), {
            executablePath: "/usr/bin/chromium",
            args: ["--enable-unsafe-swiftshader", "--disable-quic", ...flags],
            viewport: { width: 360, height: 640 },
            isMobile: true,
            hasTouch: true,
            locale: "en-GB",
            ...options,
        });
        await this.context.addInitScript(trackStorage);
        if (!hint)
            await this.context.addInitScript(() => location.protocol === "http:" && localStorage.setItem("remi-hint-seen", "yes"));
    }

    async restart() {
        await this.context.close();
        await this.switchOn();
    }

    /** Ends every process of this profile's browser at once. */
    async kill() {
        spawnSync("pkill", ["-KILL", "-f", "--", `--user-data-dir=${this.site.file("profile")}`]);
        await this.context.close().catch(() => {});
    }

    async visit(path = "") {
        const page = await this.context.newPage();
        if (process.env.REMI_CONSOLE)
            page.on("console", line => console.log(line.text(), line.location().url)).on("pageerror", console.log);
        await page.goto(this.site.url + path);
        return new Tab(page);
    }

    async open() {
        const tab = await this.visit();
        await tab.started();
        return tab;
    }

    /** Runs a function on the site's IndexedDB, from a page that does not start Remi. */
    async withStorage(work, argument) {
        const { page } = await this.visit("icons/icon.svg");
        const result = await page.evaluate(`(async () => {
            const done = request => new Promise((resolve, reject) => {
                request.onsuccess = request.oncomplete = () => resolve(request.result);
                request.onerror = () => reject(request.error);
            });
            const request = indexedDB.open("remi", 1);
            request.onupgradeneeded = () => {
                request.result.createObjectStore("files", { keyPath: "path" });
                request.result.createObjectStore("blocks", { keyPath: ["path", "index"] });
                request.result.createObjectStore("counts");
            };
            const transaction = (await done(request)).transaction(["files", "blocks", "counts"], "readwrite");
            const stores = Object.fromEntries([...transaction.objectStoreNames].map(name => [name, transaction.objectStore(name)]));
            const [result] = await Promise.all([(${work})(stores, done, ${JSON.stringify(argument)}), done(transaction)]);
            return result;
        })()`);
        await page.close();
        return result;
    }

    /** Copies the database that IndexedDB holds to a file, checks it with SQLite, and gives its path. */
    async storedDatabase(stored = "/data/remi.db") {
        const blocks = await this.withStorage(async ({ blocks }, done, path) =>
            (await done(blocks.getAll(IDBKeyRange.bound([path, 0], [path, Infinity]))))
                .map(block => btoa(String.fromCharCode(...block.bytes))), stored);
        const path = this.site.file("stored.db");
        writeFileSync(path, Buffer.concat(blocks.map(block => Buffer.from(block, "base64"))));
        assert.equal(sql(path, "PRAGMA integrity_check"), "ok");
        return path;
    }

    storeDatabase = path => this.withStorage(({ files, blocks }, done, base64) => {
        const bytes = Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
        files.clear();
        blocks.clear();
        files.put({ path: "/data/remi.db", size: bytes.length, modified: Date.now() });
        for (let index = 0; index * 16384 < bytes.length; ++index)
            blocks.put({ path: "/data/remi.db", index, bytes: bytes.slice(index * 16384, (index + 1) * 16384) });
    }, readFileSync(path, "base64"));

    /** Stores a game of Remi 500 for Ana and Bo that has far to go, as the game that is on show. */
    async storeOpenGame(path = this.site.file("seed.db")) {
        sql(path, `INSERT OR REPLACE INTO preferences VALUES ('open-game', '${newGame(path)}')`);
        await this.storeDatabase(path);
    }
}

/** Gives a function that draws the same numbers from 0 to 1 in every run. */
export const seededRandom = seed => () => (seed = seed * 48271 % 2147483647) / 2147483647;

export function newGame(path) {
    cli(path, "new", "remi500", "Ana", "Bo", "--target", "9000");
    return sql(path, "SELECT max(id) FROM games");
}

/** Each stored round of a game, as the players' scores with a space between them. */
export const roundsIn = (path, game = 1) => cli(path, "show", String(game)).rounds
    .map(round => Object.values(round.scores).join(" "));

export const readyForOffline = tab => tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
