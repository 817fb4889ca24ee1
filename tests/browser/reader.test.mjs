// These tests find everything as a screen reader does, by its role and its name.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import axe from "axe-core";

import { Phone, roundsIn, until } from "./phone.mjs";
import { cli, sheetOfGames } from "./site.mjs";

class Reader {
    /** Starts Remi, and presses the first button on the page. */
    static async start(phone) {
        const reader = Object.assign(new Reader(), { tab: await phone.open() });
        reader.page = reader.tab.page;
        reader.page.setDefaultTimeout(10000);
        assert.deepEqual(await reader.page.getByRole("button").allTextContents(), ["Use Remi with a screen reader"]);
        await reader.press("Use Remi with a screen reader");
        return reader;
    }

    find = (name, role = "button") => this.page.getByRole(role, { name, exact: true });

    /** A reader presses an element itself, and no place on the screen. */
    async press(name, role) {
        await this.find(name, role).evaluate(control => (control.focus(), control.click()));
        await this.tab.controls();
    }

    reads = text => this.page.locator("#overlay").getByText(text).first().waitFor();
    hears = text => this.page.getByRole("log").getByText(text).last().waitFor({ state: "attached" });

    async findsNothingSerious(where) {
        await this.tab.controls();
        await this.page.evaluate(axe.source);
        const { violations } = await this.page.evaluate(() => window.axe.run());
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        assert.deepEqual(serious.map(({ id, nodes }) => `${where}: ${id} in ${nodes[0].html}`), []);
        if (process.env.REMI_CONSOLE)
            console.log(`--- ${where} ${violations.map(({ id }) => id)}\n${await this.page.locator("body").ariaSnapshot()}`);
    }
}

test("a whole Norwegian game is played by roles and names alone", async t => {
    const phone = await Phone.start(t);
    const reader = await Reader.start(phone);
    await reader.findsNothingSerious("the first start");
    await reader.press(/^Norwegian Remi/);
    for (const name of ["Ana", "<b>x</b>", "Cy"]) {
        await reader.find("New name", "textbox").fill(name);
        await reader.press("Add");
    }
    assert.ok(await reader.find(/<b>x<\/b>/, "checkbox").isChecked());
    await reader.findsNothingSerious("a new game");
    await reader.press(/^Start/);

    for (let round = 1; round <= 7; ++round) {
        await reader.press("Ana went out");
        assert.notEqual(await reader.page.evaluate(() => document.activeElement.localName), "body");
        for (const key of ["3", "5", /^Next/, "7", "2"])
            await reader.press(key);
        await reader.hears("Cy, in hand: 72");
        if (round === 3)
            await reader.findsNothingSerious("a round");
        await reader.press(/^Save/);
        await reader.hears(`Round ${round} saved: Ana 0, <b>x</b> ${35 * round}, Cy ${72 * round}`);
        if (round === 3) {
            await reader.reads(/^<b>x<\/b>, 105/);
            await reader.findsNothingSerious("the sheet");
            await reader.page.reload();
            await reader.reads(/^Cy, 216/);
        }
    }
    await reader.hears("Ana wins");
    await reader.findsNothingSerious("the result");
    assert.equal(await reader.page.locator("#frame b").count(), 0);
    // The JSON has the names in their own order.
    assert.deepEqual(roundsIn(await phone.storedDatabase()), Array(7).fill("35 0 72"));
});

test("a reader gets through the other pages, a long list, a dialog and a slider", async t => {
    const phone = await Phone.start(t);
    const [sheet, seed] = ["games.csv", "seed.db"].map(phone.site.file);
    writeFileSync(sheet, sheetOfGames(40));
    cli(seed, "import", sheet);
    cli(seed, "tournament", "new", "Club", "Ana", "Bo", "Cy", "Di", "Ed", "Fay");
    cli(seed, "paid", "Ana", "Bo", "10");
    await phone.storeDatabase(seed);
    const reader = await Reader.start(phone);
    await reader.findsNothingSerious("Play");
    for (const place of ["League", "Money", "History"]) {
        await reader.press(place, "tab");
        assert.equal(await reader.find(place, "tab").getAttribute("aria-selected"), "true");
        await reader.findsNothingSerious(place);
    }
    const seen = new Set();
    await until("every game to be reached", async () => {
        const games = await reader.page.getByRole("button", { name: /, Ana \d+/ });
        for (const name of await games.evaluateAll(all => all.map(game => game.ariaLabel)))
            seen.add(name);
        await games.last().evaluate(game => game.scrollIntoView());
        await reader.tab.controls();
        return seen.size >= 40;
    });

    await reader.press("Play", "tab");
    await reader.press(/^Continue/);
    await reader.findsNothingSerious("a club night");
    await reader.press(/Change this game$/);
    await reader.page.getByRole("dialog").waitFor();
    assert.equal(await reader.find("Back").count(), 0);
    await reader.findsNothingSerious("a sheet");
    await reader.page.keyboard.press("Escape");
    await reader.press("Back");

    await reader.press(/^Club night/);
    await reader.press(/^Everyone plays/, "radio");
    await reader.press(/^Length/);
    await reader.page.getByRole("slider").fill("6");
    await until("the slider", async () => await reader.page.getByRole("slider").getAttribute("aria-valuetext") === "4½");
    await reader.findsNothingSerious("a new club night");
    await reader.press("Back");
    await reader.press("Settings");
    await reader.press("Dark", "radio");
    assert.ok(await reader.find("Dark", "radio").isChecked());
    await reader.findsNothingSerious("Settings");
    await reader.press("Use Remi without a screen reader");
    assert.equal(await reader.page.getByRole("radio").count(), 0);
});
