import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { setHidden } from "./mishaps.mjs";
import { Phone, roundsIn, seededRandom, until } from "./phone.mjs";

test("fifty kills at random moments lose no confirmed round", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const random = seededRandom(500);
    let stored = [];
    let cutOff = 0;
    for (let kill = 0; kill < Number(process.env.REMI_KILLS ?? 50); ++kill) {
        const tab = await phone.open();
        const expected = [...stored];
        let confirmed = stored.length;
        let killing;
        const play = async () => {
            // The kill before may have left a half-typed round.
            if (await tab.find("advance"))
                await tab.tap("back");
            if (await tab.find("discard"))
                await tab.tap("discard");
            for (;;) {
                const score = 1 + expected.length % 9;
                await tab.typeScores(`${score}>${10 - score}`);
                const { x, y } = await tab.reach("advance");
                expected.push(`${score} ${10 - score}`);
                // Most kills come within a few milliseconds of a save, where they can do the most harm.
                if (random() < 0.7)
                    killing ??= pause(random() ** 3 * 600).then(() => phone.kill());
                await tab.page.touchscreen.tap(x, y);
                await until("the round to show", () => tab.find("enterScores"));
                ++confirmed;
            }
        };
        await play().catch(error => killing ?? Promise.reject(error));
        await phone.switchOn();
        stored = roundsIn(await phone.storedDatabase());
        assert.ok(stored.length >= confirmed, `Kill ${kill} left ${stored.length} of ${confirmed} confirmed rounds`);
        assert.deepEqual(stored, expected.slice(0, stored.length));
        cutOff += expected.length > confirmed;
    }
    t.diagnostic(`${stored.length} rounds were stored, and ${cutOff} kills fell between Save and its confirmation.`);
});

test("a full quota gives a message, and what was typed stays", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    // Chromium remembers for a while how much room it found at the first write, so the quota is set before that.
    await phone.restart();
    const session = await phone.context.newCDPSession(phone.context.pages()[0]);
    const origin = new URL(phone.site.url).origin;
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    const tab = await phone.open();
    await tab.typeScores("41>7>");
    await tab.sees(/no room left/);
    await tab.look("full");
    assert.deepEqual(roundsIn(await phone.storedDatabase()), []);

    await session.send("Storage.overrideQuotaForOrigin", { origin });
    await tab.page.bringToFront();
    await tab.punch(">");
    assert.equal(await tab.read("total:Ana"), "41");
    assert.deepEqual(roundsIn(await phone.storedDatabase()), ["41 7"]);
});

test("a second tab waits, takes over with the half-typed round, and gives it back", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const first = await phone.open();
    await first.typeScores("41>7");
    const second = await phone.visit();
    await second.coverSays(/another tab/);
    await second.look("second-tab");
    await second.page.getByText("Use Remi here").tap();
    await second.started();
    await first.coverSays(/another tab/);
    await second.punch(">");
    assert.equal(await second.read("total:Ana"), "41");

    await first.page.bringToFront();
    await Promise.all([first.page.waitForEvent("load"), first.page.getByText("Use Remi here").tap()]);
    await first.started();
    assert.equal(await first.read("total:Ana"), "41");
    await second.coverSays(/another tab/);
    assert.deepEqual(roundsIn(await phone.storedDatabase()), ["41 7"]);
});

test("a tab that has given way stores nothing, and nor does one that has not heard of it yet", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const first = await phone.open();
    await first.typeScores("41>");
    const second = await phone.visit();
    await second.page.getByText("Use Remi here").tap();
    await second.started();
    const writeStray = tab => tab.page.evaluate(() => {
        window.remi.FS.writeFile("/data/stray", new Uint8Array(1));
        const waited = new Promise(resolve => setTimeout(resolve, 500, "never"));
        return Promise.race([waited, window.remi.services.makeDurable().catch(error => error.name)]);
    });
    assert.equal(await writeStray(first), "never");
    await first.page.close();
    await second.punch("7>");
    assert.equal(await second.read("total:Ana"), "41");

    // This is what a tab finds that was frozen while another played on.
    await phone.withStorage(({ counts }) => void counts.put(-1, "generation"));
    assert.equal(await writeStray(second), "OutdatedError");
});

test("a half-typed round is stored when the page is hidden", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    let tab = await phone.open();
    await tab.typeScores("41>7");
    // With the timers stopped, only the page's hiding can store the last digit.
    await tab.page.evaluate(() => void (window.setTimeout = () => 0));
    await setHidden(tab, true);
    await pause(500);
    await phone.kill();
    await phone.switchOn();
    tab = await phone.open();
    await tab.punch(">");
    assert.equal(await tab.read("total:Bo"), "7");
});
