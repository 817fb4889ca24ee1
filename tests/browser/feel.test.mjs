import assert from "node:assert/strict";
import { test } from "node:test";

import { Phone, Tab, readyForOffline, roundsIn, until } from "./phone.mjs";
import { cli, sql } from "./site.mjs";

test("Back goes back one step at a time, and leaves only from home", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const tab = await phone.open();
    const back = async name => {
        await tab.page.evaluate(() => history.back());
        await until(`${name} to go`, async () => !await tab.find(name));
    };
    await tab.tap("rules");
    await until("the rules", async () => !await tab.find("send"));
    await tab.page.evaluate(() => history.back());
    await tab.tap("send");
    await back("sendLink");
    await tab.tap("nobody");
    await back("advance");
    await back("send");
    await tab.reach("continue1");
    await until("the history to unwind", () => tab.page.evaluate(() => !history.state?.level));
    await tab.page.goBack();
    assert.equal(tab.page.url(), "about:blank");
});

test("going back adds no entry to the history, which Chrome's Back would skip", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    const tab = await phone.open();
    await tab.tap("back|history|game1|nobody");
    await tab.page.evaluate(() => {
        const push = history.pushState.bind(history);
        window.pushes = 0;
        history.pushState = (...state) => (++window.pushes, push(...state));
    });
    for (const next of ["nobody", "game1", "continue1"]) {
        await tab.page.evaluate(() => history.back());
        await tab.reach(next);
    }
    assert.equal(await tab.page.evaluate(() => window.pushes), 0);
    await tab.tap("continue1");
    await until("a tap to add entries again", () => tab.page.evaluate(() => window.pushes > 0));
});

test("the loading page shows the running game's totals, and no longer once the game is gone", async t => {
    const phone = await Phone.start(t);
    const seed = phone.site.file("seed.db");
    cli(seed, "new", "remi500", "<b>x</b>", "Bo", "--target", "100");
    await phone.storeDatabase(seed);
    const tab = await phone.open();
    await tab.tap("continue1");
    await tab.typeScores("41>7>");
    await tab.reach("enterScores");
    const glance = async () => {
        const { page } = await phone.visit();
        await page.getByText("Use Remi here").waitFor();
        const shown = await page.locator("#glance :is(p, li)").allTextContents();
        await new Tab(page).look(`glance-${shown.length}`);
        await page.close();
        return shown;
    };
    assert.deepEqual(await glance(), ["Round 2 · Bo deals", "<b>x</b> 41", "Bo 7"]);
    await tab.typeScores("99>1>");
    await tab.reach("winner");
    await until("the totals to go", async () => (await glance()).length === 0);
});

test("the browser is asked to keep the games after a saved round, and again after installing", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    await phone.context.addInitScript(() => {
        window.asked = 0;
        StorageManager.prototype.persist = async () => ++window.asked > 1;
    });
    const tab = await phone.open();
    await tab.typeScores("41>7");
    assert.equal(await tab.page.evaluate(() => window.asked), 0);
    await tab.tap("advance|back|settings");
    assert.equal(await tab.page.evaluate(() => window.asked), 1);
    assert.match(await tab.read("storage"), /not promised.*private window/);
    await tab.page.evaluate(() => dispatchEvent(new Event("appinstalled")));
    await tab.tap("back|settings");
    assert.match(await tab.read("storage"), /has promised/);
});

test("Settings has the version, and leads to the notices with no signal", async t => {
    const phone = await Phone.start(t);
    await readyForOffline(await phone.open());
    phone.site.stopServer();
    await phone.restart();
    const tab = await phone.open();
    await tab.tap("settings|notices");
    assert.match(await tab.read("version"), /^Remi \d+\.\d+/);
    const notices = tab.page.getByRole("dialog", { name: "Licences" });
    await notices.getByText(/GNU GENERAL PUBLIC LICENSE[^]*libzip[^]*Roboto[^]*HarfBuzz/).waitFor();
    await tab.look("notices");
    await notices.getByRole("button", { name: "Close" }).tap();
    await tab.look("settings");
    await tab.tap("back|settings");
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

test("the currency is that of the phone's country, whatever its language", async t => {
    for (const [timezoneId, unit] of [["Europe/Oslo", /kr a point/], ["Europe/Bucharest", /lei a point/], ["Europe/Berlin", /€ a point/]]) {
        const phone = await Phone.start(t, { timezoneId, locale: "en-US" });
        const tab = await phone.open();
        await tab.tap("remi7|stakes|forMoney");
        await tab.sees(unit);
        await phone.context.close();
    }
});

test("a tournament's wall is a page that Back leaves", async t => {
    const phone = await Phone.start(t, { viewport: { width: 1024, height: 640 } });
    cli(phone.site.file("club.db"), "tournament", "new", "Club", "Ana", "Bo", "Cy", "Di", "Ed", "Fay");
    await phone.storeDatabase(phone.site.file("club.db"));
    const tab = await phone.open();
    await tab.tap("continue1|wall");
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
    await first.page.close();
    const tab = await phone.open();
    await tab.tap("advance");
    await tab.reach("enterScores");
    assert.deepEqual(roundsIn(await phone.storedDatabase()), ["41 73"]);
});

test("a game gets the date of the phone's own time zone", async t => {
    // At any hour, one of these has another date than UTC.
    for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
        const phone = await Phone.start(t, { timezoneId });
        await phone.storeOpenGame();
        const tab = await phone.open();
        await tab.tap("back|remi7|player:Ana|player:Bo|start|out:Ana");
        await tab.punch("5>");
        await tab.reach("out:Ana");
        assert.equal(sql(await phone.storedDatabase(), "SELECT date FROM games WHERE id = 2"),
                     new Date().toLocaleDateString("sv", { timeZone: timezoneId }));
    }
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
