// The benchmark for the browser. `scripts/web bench` builds what it needs, and docs/performance.md has its figures.

import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { Phone, readyForOffline, until } from "../../tests/browser/phone.mjs";
import { cli, root, sheetOfGames } from "../../tests/browser/site.mjs";

const starts = 9;
const saves = 15;
const cleanUps = [];
const run = { after: cleanUp => cleanUps.push(cleanUp) };

const median = values => values.sort((one, other) => one - other)[values.length >> 1];

function printRatio(what, [measures, yardsticks], goal) {
    const [measure, yardstick] = [median(measures), median(yardsticks)];
    console.log(`${what}: ${measure.toFixed(1)} / ${yardstick.toFixed(1)} ms = ${(measure / yardstick).toFixed(2)}× (goal ${goal}×)`);
}

/** Lets the subjects take turns, so that a busy moment on the machine falls on all of them. */
async function inTurns(count, subjects, measure) {
    const samples = subjects.map(() => []);
    for (let turn = 0; turn < count; ++turn) {
        for (const [index, subject] of subjects.entries())
            samples[index].push(await measure(subject));
    }
    return samples;
}

const gzippedBytes = path => statSync(path).isDirectory()
    ? readdirSync(path).reduce((sum, name) => sum + gzippedBytes(join(path, name)), 0)
    : gzipSync(readFileSync(path)).length;

/** A phone that has Remi installed, with that many games, and is in the middle of one more. */
async function phoneWith(games, built) {
    const phone = await Phone.start(run, {}, built);
    const [sheet, database] = ["games.csv", "games.db"].map(phone.site.file);
    writeFileSync(sheet, sheetOfGames(games));
    cli(database, "import", sheet);
    await phone.storeOpenGame(database);
    const tab = await phone.open();
    await readyForOffline(tab);
    await tab.page.close();
    return phone;
}

/** From the start of the navigation to the first frame, in a browser that has just been started. */
async function timeStart(phone) {
    await phone.switchOn();
    const { page } = await phone.open();
    const milliseconds = await page.evaluate(() => performance.getEntriesByName("drawn")[0].startTime);
    await phone.context.close();
    return milliseconds;
}

/** From the finger leaving Save to IndexedDB's word that the disk has the round. */
async function timeSave(tab) {
    await tab.page.bringToFront();
    await tab.typeScores("4>7");
    await tab.reach("advance");
    await tab.page.evaluate(() => addEventListener("pointerup", () => {
        const [tapped, { services }] = [performance.now(), window.remi];
        const { makeDurable } = services;
        window.saveTook = undefined;
        services.makeDurable = async () => {
            Object.assign(services, { makeDurable });
            await makeDurable();
            window.saveTook = performance.now() - tapped;
        };
    }, { capture: true, once: true }));
    await tab.punch(">");
    return until("the save", () => tab.page.evaluate(() => window.saveTook));
}

try {
    console.log(`The first download, with gzip: ${(gzippedBytes(join(root, "build/web")) / 1e6).toFixed(2)} MB (goal 8 MB)`);

    const [few, bare] = [await phoneWith(10), await phoneWith(10, "build/web-bare")];
    await Promise.all([few.context.close(), bare.context.close()]);
    printRatio("A later start / bare window", await inTurns(starts, [few, bare], timeStart), 1.5);

    await few.switchOn();
    const tabs = [await (await phoneWith(1000)).open(), await few.open()];
    printRatio("Save to confirmed, 1,000 games / ten", await inTurns(saves, tabs, timeSave), 3);
} finally {
    for (const cleanUp of cleanUps)
        await cleanUp();
}
