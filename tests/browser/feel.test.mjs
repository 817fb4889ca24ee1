import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { Phone, roundsIn, until } from "./phone.mjs";
import { cli } from "./site.mjs";

const keyboardOf = tab => tab.page.evaluate(() => document.activeElement.inputMode);

test("Back goes back one step at a time, and leaves only from home", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const tab = await phone.open();
    const back = async name => {
        await tab.page.evaluate(() => history.back());
        await until(`${name} to go`, async () => !await tab.find(name));
    };
    await tab.tap("rules");
    await until("the rules", async () => !await tab.find("menu"));
    await tab.page.evaluate(() => history.back());
    await tab.tap("menu");
    await back("export");
    await tab.tap("nobody");
    await back("advance");
    await back("menu");
    await tab.reach("continue1");
    await until("the history to unwind", () => tab.page.evaluate(() => !history.state?.level));
    await tab.page.goBack();
    assert.equal(tab.page.url(), "about:blank");
});

test("the keyboard comes for names alone, and covers no field", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const tab = await phone.open();
    await tab.tap("nobody");
    await tab.punch("5");
    assert.equal(await keyboardOf(tab), "none");
    await tab.tap("undo|back|remi7|newName");
    assert.equal(await keyboardOf(tab), "text");

    // A phone's keyboard composes a word, and then commits it.
    const session = await phone.context.newCDPSession(tab.page);
    await session.send("Input.imeSetComposition", { text: "Ștefå", selectionStart: 5, selectionEnd: 5 });
    await session.send("Input.insertText", { text: "Ștefån" });
    for (const size of [{ width: 360, height: 300 }, { width: 640, height: 200 }]) {
        await tab.page.setViewportSize(size);
        await until("the field to come into view", async () => {
            const field = (await tab.controls()).findLast(({ text }) => text === "Ștefån");
            return field.inView && field.y < size.height - 20;
        });
        await tab.look(`keyboard-${size.width}`);
    }
});

test("Remi follows the phone's language, theme, safe areas and turning, and keeps the screen awake", async t => {
    const phone = await Phone.start(t, { locale: "ro-RO", colorScheme: "dark" });
    await phone.storeOpenGame();
    await phone.context.addInitScript(() => Object.defineProperty(navigator, "wakeLock", { value: {
        request: async () => (window.awake = true, { release: async () => void (window.awake = false) }),
    } }));
    const tab = await phone.open();
    const felt = () => tab.page.getAttribute("meta[name=theme-color]", "content");
    assert.equal(await tab.read("nobody"), "Nimeni");
    assert.equal(await felt(), "#0f3327");
    await until("the wake lock", () => tab.page.evaluate(() => window.awake));

    const session = await phone.context.newCDPSession(tab.page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
    await until("the safe area", async () => (await tab.page.locator("#screen").boundingBox()).height === 640 - 47 - 34);
    await until("the app to shrink", async () => (await tab.find("out:Ana")).y < 640 - 47 - 34 - 24);
    await tab.look("dark");
    await tab.page.emulateMedia({ colorScheme: "light" });
    await until("the light theme", async () => await felt() === "#14503c");
    await tab.look("safe-areas");

    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: {} });
    await tab.page.setViewportSize({ width: 640, height: 360 });
    await until("the layout on its side", async () => (await tab.find("out:Ana")).x > 320);
    await tab.look("sideways");
    await tab.tap("back");
    await until("the wake lock to go", () => tab.page.evaluate(() => !window.awake));
    await tab.tap("settings");
    assert.match(await tab.read("storage"), /browser/i);
});

test("a tournament's wall is a page that Back leaves", async t => {
    const phone = await Phone.start(t, { viewport: { width: 1024, height: 640 } });
    cli(phone.site.file("club.db"), "tournament", "new", "Club", "Ana", "Bo", "Cy", "Di", "Ed", "Fay");
    await phone.storeDatabase(phone.site.file("club.db"));
    const tab = await phone.open();
    await tab.tap("continue1|menu|wall");
    assert.match(await tab.read("wallHeadline"), /Round 1/);
    await until("the full screen", () => tab.page.evaluate(() => !!document.fullscreenElement));
    await tab.look("wall");
    await tab.page.evaluate(() => history.back());
    await until("the wall to go", async () => !await tab.find("wallHeadline"));
    await tab.reach("table1");
});

test("a key is kept though the page is closed right after it", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const first = await phone.open();
    await first.typeScores("41>73");
    // No hand is quicker than this.
    await pause(100);
    await first.page.close();
    const tab = await phone.open();
    await tab.tap("advance");
    await tab.reach("enterScores");
    assert.deepEqual(roundsIn(await phone.storedDatabase()), ["41 73"]);
});

test("names are in the order of the language", async t => {
    const phone = await Phone.start(t, { locale: "nb-NO", viewport: { width: 1280, height: 800 } });
    const seed = phone.site.file("seed.db");
    cli(seed, "new", "points-high", "Zoe", "Ștefan", "Åse", "cy");
    await phone.storeOpenGame(seed);
    const tab = await phone.open();
    await tab.tap("back|tournament");
    await tab.reach("player:Åse");
    const listed = (await tab.controls()).filter(({ name }) => name.startsWith("player:"));
    assert.deepEqual(listed.sort((a, b) => a.y - b.y || a.x - b.x).map(({ name }) => name.slice("player:".length)),
        ["Ana", "Bo", "cy", "Ștefan", "Zoe", "Åse"]);
});
