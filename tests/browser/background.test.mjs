import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { cancelTouchOn, endStorage, loseGraphics, setHidden } from "./mishaps.mjs";
import { Phone, roundsIn, seededRandom, until } from "./phone.mjs";

/** Waits until all that was typed is stored, by this page or by the one that takes its place. */
const settled = tab => until("the storage", () => tab.page.evaluate(async () => {
    await new Promise(resolve => setTimeout(resolve, 20));
    await window.remi.services.makeDurable();
    return document.querySelector("#cover").hidden;
}).catch(() => false));

const reloaded = async tab => {
    await until("a new page", () => tab.page.evaluate(() => !window.storageEnded).catch(() => false));
    await tab.started();
};

/** The smoothing of letters differs a little from one drawing to the next. */
const looksLike = async (tab, picture) => tab.page.evaluate(async pictures => {
    const [one, other] = await Promise.all(pictures.map(async bytes => {
        const canvas = new OffscreenCanvas(360, 640).getContext("2d");
        canvas.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
        return canvas.getImageData(0, 0, 360, 640).data;
    }));
    return one.every((level, index) => Math.abs(level - other[index]) < 16);
}, [[...picture], [...await tab.page.screenshot()]]);

test("the picture comes back by itself after the graphics are lost, with what was typed", async t => {
    const tab = await (await Phone.start(t)).open();
    await tab.tap("remi7|nameField");
    await tab.page.keyboard.type("Ana\nBo");
    await pause(500);
    const picture = await tab.page.screenshot();
    for (const hidden of [false, true]) {
        await setHidden(tab, hidden);
        await loseGraphics(tab);
        await pause(100);
        await setHidden(tab, false);
        await until("the same picture", () => looksLike(tab, picture), 8000);
    }
    await tab.page.keyboard.type("b\n");
    await tab.tap("start|out:Bob");
});

test("when IndexedDB ends, Remi loads itself again and saves the round", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const tab = await phone.open();
    await tab.typeScores("41>7");
    await settled(tab);
    await endStorage(tab);
    await tab.punch(">");
    await reloaded(tab);
    assert.equal(await tab.read("total:Ana"), "41");

    // A key finds it out too, and so does coming back into view.
    await tab.typeScores("1");
    await settled(tab);
    await endStorage(tab);
    await tab.punch("2");
    await reloaded(tab);
    await endStorage(tab);
    await setHidden(tab, false);
    await reloaded(tab);
    await tab.punch("4>5>");
    await tab.reach("enterScores");
    assert.deepEqual(roundsIn(await phone.storedDatabase()), ["41 7", "124 5"]);
    assert.equal(await tab.page.evaluate(() => localStorage.getItem("remi-unstored")), null);
});

test("storage that a new page cannot mend gives a message, and no loop of reloads", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const tab = await phone.open();
    await tab.typeScores("41>");
    await settled(tab);
    await tab.page.addInitScript(() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...words) {
            return window.isMended ? put.apply(this, words) : queueMicrotask(() => this.transaction.abort());
        };
        addEventListener("error", event => event.stopImmediatePropagation(), true);
    });
    await endStorage(tab);
    await tab.punch("7");
    await reloaded(tab);
    await tab.punch(">");
    await tab.sees(/^Not saved/);
    await tab.page.evaluate(() => window.isMended = true);
    await tab.punch(">");
    await tab.reach("enterScores");
    assert.deepEqual(roundsIn(await phone.storedDatabase()), ["41 7"]);
});

test("a page that comes back from the back-forward cache shows what has been played since", async t => {
    const phone = await Phone.start(t, { ignoreDefaultArgs: ["--disable-back-forward-cache"] });
    await phone.storeOpenGame();
    const first = await phone.open();
    await first.typeScores("41>7");
    await first.page.goto(phone.site.url + "icons/icon.svg");
    const second = await phone.open();
    await second.punch(">");
    await second.reach("enterScores");
    await second.page.close();
    await first.page.evaluate(() => history.back());
    await until("the round", () => first.find("total:Ana").then(total => total?.text === "41", () => false));

    // Chromium keeps no page that holds a lock, and other browsers may.
    await Promise.all([first.page.waitForEvent("load"),
                       first.page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })))]);
    await first.started();
    assert.equal(await first.read("total:Ana"), "41");
});

test("a game among random mishaps keeps every round, and every number as it was typed", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const tab = await phone.open();
    const random = seededRandom(Number(process.env.REMI_SEED ?? 22));
    const below = count => Math.floor(random() * count);
    const mishaps = {
        cancel: async () => await tab.find("key5") && cancelTouchOn(tab, `key${below(10)}`),
        graphics: () => loseGraphics(tab),
        storage: () => endStorage(tab),
        background: async () => {
            await setHidden(tab, true);
            await [loseGraphics, endStorage, () => {}][below(3)](tab);
            await pause(below(200));
            await setHidden(tab, false).catch(() => {});
            await pause(50);
        },
    };
    const counts = {};
    const tap = async name => {
        await tab.tap(name);
        if (random() < 0.35) {
            const kind = Object.keys(mishaps)[below(4)];
            counts[kind] = (counts[kind] ?? 0) + 1;
            // Storage and graphics mostly go while the tap is still being stored or drawn.
            await (kind === "storage" || kind === "graphics" ? pause(random() ** 3 * 100) : settled(tab));
            // A mishap that finds the page on its way out has nothing to do.
            await mishaps[kind]().catch(error => assert.match(error.message, /navigat|destroyed|detached/));
        }
        await settled(tab);
    };

    await tab.typeScores("");
    const typed = [];
    for (let round = 1; round <= 12; ++round) {
        const scores = [1 + below(150), 1 + below(150)];
        if (round > 1)
            await tap("enterScores");
        for (const key of `${scores.join(">")}>`)
            await tap(key === ">" ? "advance" : `key${key}`);
        typed.push(scores);
        const total = typed.reduce((sum, [ana]) => sum + ana, 0);
        await until(`round ${round}`, async () => await tab.read("total:Ana") === String(total));
    }
    assert.equal(Object.keys(counts).length, 4);
    assert.ok(await until("the picture", () => tab.page.evaluate(() => window.remi.services.hasGraphics())));
    await phone.kill();
    await phone.switchOn();
    assert.deepEqual(roundsIn(await phone.storedDatabase()), typed.map(scores => scores.join(" ")));
    t.diagnostic(JSON.stringify(counts));
});
