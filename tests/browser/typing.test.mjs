import assert from "node:assert/strict";
import { test } from "node:test";

import { Phone, until } from "./phone.mjs";
import { cli } from "./site.mjs";

/** An Android keyboard keeps a word open until a space, and may reopen the word before the cursor. */
const compose = (tab, text, reopened = {}) =>
    tab.command("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length, ...reopened });
const commit = (tab, text) => tab.command("Input.insertText", { text });

const keyboardOf = tab => tab.page.evaluate(() => document.activeElement.inputMode);
const namesOf = async tab =>
    (await tab.controls()).filter(({ name }) => name.startsWith("player:")).map(({ name }) => name.slice("player:".length)).sort();

test("a word that the keyboard is still composing counts, for Add and for Enter", async t => {
    const tab = await (await Phone.start(t)).open();
    await tab.tap("remi7|nameField");
    await compose(tab, "Ana");
    await tab.tap("addName");
    assert.deepEqual(await namesOf(tab), ["Ana"]);

    await commit(tab, "Eva ");
    await compose(tab, "Maria");
    await tab.tap("addName");

    await commit(tab, "Dia");
    await compose(tab, "Di", { replacementStart: 0, replacementEnd: 3 });
    await tab.look("composing");
    await tab.page.keyboard.press("Enter");
    await compose(tab, "Bo");
    await tab.page.keyboard.press("Enter");
    assert.deepEqual(await namesOf(tab), ["Ana", "Bo", "Di", "Eva Maria"]);
    assert.equal(await keyboardOf(tab), "text");
});

test("a search follows a word that is being composed, and a list of names keeps its lines", async t => {
    const phone = await Phone.start(t);
    const seed = phone.site.file("seed.db");
    cli(seed, "new", "remi7", "Ana", "Bo");
    cli(seed, "new", "remi7", "Cy", "Di");
    await phone.storeDatabase(seed);
    const tab = await phone.open();
    await tab.tap("history|search");
    await compose(tab, "Ana");
    await until("the search", async () => await tab.find("game1") && !await tab.find("game2"));
    await tab.look("search");
    await tab.tap("clearSearch");
    await compose(tab, "Cy");
    await until("the next search", async () => await tab.find("game2") && !await tab.find("game1"));

    await tab.tap("play|tournament|pasteList|nameList");
    await compose(tab, "Eva");
    await commit(tab, "Eva");
    await tab.page.keyboard.press("Enter");
    await compose(tab, "Finn");
    await tab.look("list");
    await tab.tap("addList");
    assert.deepEqual(await namesOf(tab), ["Ana", "Bo", "Cy", "Di", "Eva", "Finn"]);
});

test("the keyboard comes for text alone, and turning the phone keeps its word in view", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const tab = await phone.open();
    await tab.tap("nobody");
    await tab.punch("5");
    assert.equal(await keyboardOf(tab), "");
    await tab.tap("undo|back|remi7|newName");
    assert.equal(await keyboardOf(tab), "text");

    await compose(tab, "Ștefå");
    for (const size of [{ width: 360, height: 300 }, { width: 640, height: 200 }]) {
        await tab.page.setViewportSize(size);
        await until("the field to come into view", async () => {
            const { y, height } = await tab.page.getByRole("textbox").boundingBox();
            const drawn = (await tab.controls()).findLast(({ text }) => text === "Ștefå");
            return height >= 44 && y + height <= size.height && Math.abs(y + height / 2 - drawn.y) < 1;
        });
        await tab.look(`keyboard-${size.width}`);
    }
    await commit(tab, "Ștefån");
    assert.equal(await tab.read("nameField"), "Ștefån");
});

test("the field stays above the keyboard while the names pile up over it", async t => {
    const tab = await (await Phone.start(t)).open();
    await tab.tap("remi7|nameField");
    await tab.page.setViewportSize({ width: 360, height: 300 });
    for (const name of ["Ana", "Bo", "Cy", "Di", "Ed", "Fay", "Gus"]) {
        await tab.page.keyboard.type(`${name}\n`);
        await until(name, () => tab.find(`player:${name}`));
        await until(`the field after ${name}`, async () => (await tab.page.getByRole("textbox").boundingBox()).height >= 44, 3000);
    }
});

test("a real keyboard enters a round, and goes on after a name has been typed", async t => {
    const tab = await (await Phone.start(t, { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false })).open();
    const click = async name => tab.page.mouse.click(...(({ x, y }) => [x, y])(await tab.reach(name)));
    await click("remi7");
    await tab.page.getByRole("textbox").waitFor();
    await tab.page.keyboard.type("Ana\nBo\n");
    await tab.look("desktop-names");
    await click("start");
    await tab.reach("out:Ana");
    await tab.page.keyboard.type("135\n");
    await until("the round", async () => await tab.read("total:Bo") === "35");
});
