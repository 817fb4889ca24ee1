// The benchmark for the browser. `scripts/web bench` builds what it needs, and docs/performance.md has its figures.
// Usage: node measure.mjs [FOLDER], where FOLDER is another build of Remi to compare the start with.

import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { Phone, readyForOffline, until } from "../../tests/browser/phone.mjs";
import { cli, root, sheetOfGames } from "../../tests/browser/site.mjs";

const other = process.argv[2] && resolve(process.argv[2]);
const starts = 15;
const installations = 5;
const saves = 15;
const cleanUps = [];
const run = { after: cleanUp => cleanUps.push(cleanUp) };

const quantile = (values, part) => values.toSorted((one, next) => one - next)[Math.round(part * (values.length - 1))];

/** Gives the median of each turn's own ratio, with the range that holds half of them. */
function printRatio(what, measures, yardsticks, goal) {
    const [low, middle, high] = [0.25, 0.5, 0.75].map(part =>
        quantile(measures.map((measure, turn) => measure / yardsticks[turn]), part).toFixed(2));
    const times = [measures, yardsticks].map(values => quantile(values, 0.5).toFixed(0));
    console.log(`${what}: ${times.join(" / ")} ms, ${middle}× (${low} to ${high}; goal ${goal}×)`);
}

/** Lets the subjects take turns, so that a busy moment on the machine falls on all of them. */
async function inTurns(count, subjects, measure) {
    const samples = subjects.map(() => []);
    for (let turn = 0; turn < count; ++turn) {
        for (const [index, subject] of subjects.entries())
            samples[index].push(await measure(subject, turn));
    }
    return samples;
}

/** The page does not fetch the scanner as it starts. */
const gzippedBytes = path => statSync(path).isDirectory()
    ? readdirSync(path).filter(name => !name.startsWith("scanner.")).reduce((sum, name) => sum + gzippedBytes(join(path, name)), 0)
    : gzipSync(readFileSync(path)).length;

/** A browser goes on working for a while after it has started, and would take a core from the page. */
const machineAtRest = () => until("the machine to rest", async () => {
    const busy = () => cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);
    const before = busy();
    await pause(300);
    return busy() - before <= 30;
}, 120000);

/** A phone that has a build of Remi installed, and is in the middle of a game. Every release can open the fixture. */
async function installed(built) {
    const phone = await Phone.start(run, {}, built);
    await phone.storeDatabase(join(root, "tests/fixtures/format-3.db"));
    await readyForOffline(await phone.open());
    // Chromium keeps the machine code that it makes in the next visit, so that one is spent as an evening would be.
    await phone.restart();
    const tab = await phone.open();
    await tab.tap("advance");
    for (let round = 0; round < 3; ++round) {
        await tab.tap("out:Ana");
        await tab.punch("20>15>5>");
    }
    await pause(4000);
    await phone.context.close();
    return phone;
}

async function plainPage() {
    const folder = join(root, "build/web-plain");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "index.html"), `<!doctype html><meta name="viewport" content="width=device-width">
        <link rel="icon" href="data:,"><style>b { display: block }</style><h1>Remi</h1><ul><li>Ana <b>150</b><li>Bo <b>195</b></ul>`);
    const phone = await Phone.start(run, {}, folder);
    await phone.visit();
    await phone.context.close();
    return Object.assign(phone, { isPlain: true });
}

/** Runs in the page. It notes when a total is on the screen, and when the frame without the cover has been made. */
function noteMoments() {
    window.moments = {};
    new PerformanceObserver(list => moments.totals ??= list.getEntries()[0].startTime).observe({ type: "element" });
    new MutationObserver((_, observer) => {
        document.querySelector("b")?.setAttribute("elementtiming", "total");
        if (document.querySelector("#cover")?.hidden) {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => moments.ready = performance.now()));
        }
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}

/** Times count from the start of the navigation, in a browser that has just been started. */
async function timeStart(phone, slowdown) {
    await phone.switchOn();
    const [page] = phone.context.pages();
    await page.addInitScript(noteMoments);
    await machineAtRest();
    await (await phone.context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.goto(phone.site.url, { waitUntil: "commit" });
    // Asking sooner would take time from the page.
    await pause(phone.isPlain ? 200 * slowdown : 600 * slowdown);
    await page.waitForFunction(moment => window.moments[moment], phone.isPlain ? "totals" : "ready", { polling: 250 });
    const moments = await page.evaluate(() => window.moments);
    await phone.context.close();
    return moments;
}

async function compareStarts() {
    const subjects = [[await plainPage()]];
    // Which machine code is kept differs by chance, and holds for all later starts. So each build is installed several times.
    for (const built of other ? ["build/web", other] : ["build/web"]) {
        subjects.push([]);
        while (subjects.at(-1).length < installations)
            subjects.at(-1).push(await installed(built));
    }
    for (const slowdown of [1, 4]) {
        const [plain, remi, compared] =
            await inTurns(starts, subjects, (phones, turn) => timeStart(phones[turn % phones.length], slowdown));
        const [totals, ready] = ["totals", "ready"].map(moment => samples => samples.map(sample => sample[moment]));
        printRatio(`CPU slowed ${slowdown}×: totals on the loading page / a plain page`, totals(remi), totals(plain), 1.5);
        if (compared)
            printRatio(`CPU slowed ${slowdown}×: ready for a tap / the other build`, ready(remi), ready(compared), 0.75);
        else
            console.log(`CPU slowed ${slowdown}×: ready for a tap: ${quantile(ready(remi), 0.5).toFixed(0)} ms`);
    }
}

/** A tab in the middle of a game, with that many games before it. */
async function tabWith(games) {
    const phone = await Phone.start(run);
    const [sheet, database] = ["games.csv", "games.db"].map(phone.site.file);
    writeFileSync(sheet, sheetOfGames(games));
    cli(database, "import", sheet);
    await phone.storeOpenGame(database);
    return phone.open();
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
    console.log(`The first download, with gzip: ${(gzippedBytes(join(root, "build/web")) / 1e6).toFixed(2)} MB (goal 6.5 MB)`);
    await compareStarts();
    printRatio("Save to confirmed, 1,000 games / ten", ...await inTurns(saves, [await tabWith(1000), await tabWith(10)], timeSave), 3);
} finally {
    for (const cleanUp of cleanUps)
        await cleanUp();
}
