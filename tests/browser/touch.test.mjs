import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { cancelTouchOn } from "./mishaps.mjs";
import { Phone, roundsIn } from "./phone.mjs";

async function inARound(t) {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const tab = await phone.open();
    await tab.typeScores("");
    const saved = async () => {
        await tab.punch(">7>");
        await tab.reach("enterScores");
        return roundsIn(await phone.storedDatabase());
    };
    return { tab, saved };
}

test("a cancelled touch does nothing, and every key and list works on", async t => {
    const { tab, saved } = await inARound(t);
    await cancelTouchOn(tab, "key4");
    await tab.punch("124");
    assert.deepEqual(await saved(), ["124 7"]);

    await tab.page.bringToFront();
    await tab.tap("back|settings");
    await cancelTouchOn(tab, "theme2");
    const before = await tab.reach("keepAwake");
    await tab.swipe({ x: 180, y: 500 }, -200);
    assert.ok((await tab.find("keepAwake")).y < before.y - 100);
    assert.equal(await tab.page.getAttribute("meta[name=theme-color]", "content"), "#14503c");
});

test("two thumbs may overlap, and a resting palm types nothing", async t => {
    const { tab, saved } = await inARound(t);
    const [one, two, four] = [await tab.pointOn("key1", 1), await tab.pointOn("key2", 2), await tab.pointOn("key4", 4)];
    await tab.touch("touchStart", one);
    await tab.touch("touchStart", one, two);
    await tab.touch("touchEnd", one);
    await tab.touch("touchEnd");

    const palm = await tab.pointOn("key9", 9);
    await tab.touch("touchStart", palm);
    await tab.touch("touchStart", palm, four);
    await tab.touch("touchEnd", four);
    await tab.touch("touchCancel");
    assert.deepEqual(await saved(), ["124 7"]);
});

test("keys work while a finger of the hand that holds the phone lies on the sheet", async t => {
    const { tab, saved } = await inARound(t);
    const holding = { x: 6, y: 150, id: 9 };
    await tab.touch("touchStart", holding);
    for (const [id, key] of ["key1", "key1", "key5"].entries()) {
        const finger = await tab.pointOn(key, id);
        await tab.touch("touchStart", holding, finger);
        await tab.touch("touchEnd", finger);
    }
    await tab.touch("touchEnd");
    assert.deepEqual(await saved(), ["115 7"]);
});

test("a long press and a pen each type one digit", async t => {
    const { tab, saved } = await inARound(t);
    await tab.touch("touchStart", await tab.pointOn("key3"));
    await pause(1500);
    await tab.touch("touchEnd");
    const { x, y } = await tab.reach("key8");
    for (const type of ["mouseMoved", "mousePressed", "mouseReleased"])
        await tab.command("Input.dispatchMouseEvent", { type, x, y, pointerType: "pen", button: type === "mouseMoved" ? "none" : "left" });
    assert.deepEqual(await saved(), ["38 7"]);
});
