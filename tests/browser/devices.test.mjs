import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { Phone, readyForOffline, until } from "./phone.mjs";
import { cli, sql } from "./site.mjs";

const permissions = ["clipboard-read", "clipboard-write"];

/** Installs Remi with the database that these commands make, and cuts it off from its server. */
async function offlinePhone(t, commands, options = {}) {
    const phone = await Phone.start(t, { permissions, ...options });
    const path = phone.site.file("seed.db");
    for (const command of commands)
        cli(path, ...command.split(" "));
    await phone.storeDatabase(path);
    await readyForOffline(await phone.open());
    phone.site.stopServer();
    return phone;
}

/** Starts the phone again with a camera that sees this picture. */
async function pointAt(phone, jpeg) {
    const film = phone.site.file("camera.mjpeg");
    writeFileSync(film, jpeg);
    phone.options.flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream", `--use-file-for-fake-video-capture=${film}`];
    await phone.restart();
    return phone.open();
}

async function codeOnShow(tab) {
    await tab.reach("sendLink");
    await tab.look("send");
    return tab.page.screenshot({ type: "jpeg", quality: 80 });
}

/** What the command line says of the stored book. Ids are each device's own. */
async function bookOf(phone) {
    const path = await phone.storedDatabase();
    const games = cli(path, "games").map(({ id }) => ({ ...cli(path, "show", String(id)), id: 0 }));
    return { games: games.sort((one, other) => one.date.localeCompare(other.date)), owed: cli(path, "owed"), players: cli(path, "players") };
}

test("a running game goes to another phone through its camera, and comes back finished as a link", async t => {
    const rounds = ["0 35 72 110", "42 0 20 45", "0 64 22 5"].map(round =>
        `round 1 ${round.split(" ").map((score, seat) => `${["Ana", "Bo", "Ingrid", "Lars"][seat]}=${score}`).join(" ")}`);
    const a = await offlinePhone(t, ["new remi7 Ana Bo Ingrid Lars --pcr 1 --value 0.5", ...rounds]);
    await a.restart();
    const first = await a.open();
    await first.tap("continue1|send");
    const picture = await codeOnShow(first);
    await first.tap("closeSheet");

    const b = await offlinePhone(t, ["record remi7 Lars=90 Ingrid=80 Bo=70 Ana=60 --date 2020-01-01", "delete 1"]);
    const second = await pointAt(b, picture);
    await second.tap("receive");
    assert.equal(await second.read("confirmArrival"), "Keep score from round 4");
    await second.look("arrived");
    await second.tap("confirmArrival");
    assert.equal(second.countTaps(), 2);
    assert.equal(await second.read("total:Bo"), "99");
    assert.equal(await second.page.evaluate(() => document.querySelector("video").srcObject.active), false);
    for (let round = 4; round <= 7; ++round) {
        await second.tap("out:Bo");
        await second.punch("35>72>40>");
    }
    assert.equal(await second.read("winner"), "Bo wins");
    await second.tap("send|sendLink");
    await second.sees(/^Copied/);
    const link = await second.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${b.site.url}#remi=`) && link.length <= 1200, link);

    await first.page.goto(a.site.url + link.slice(link.indexOf("#")));
    await first.tap("confirmArrival");
    assert.equal(await first.read("winner"), "Bo wins");
    assert.equal(first.page.url(), a.site.url);
    await first.look("handed-back");
    const [mine, theirs] = [await bookOf(a), await bookOf(b)];
    assert.deepEqual(mine.games, theirs.games);
    assert.deepEqual(mine.owed, theirs.owed);
    assert.equal(mine.owed.payments.length, 3);
});

test("two books catch up through a conflict, a repeated payment and a name spelt in two ways", async t => {
    const a = await offlinePhone(t, ["new points-low Ana Bo Ștefan --pcr 1 --value 1 --date 2026-12-13", "round 1 Ana=20 Bo=0 Ștefan=45", "round 1 Ana=5 Bo=30 Ștefan=0", "end 1"]);
    const b = await offlinePhone(t, ["new remi7 Di Ed", "delete 1"]);
    const [one, other] = [a, b].map(phone => phone.site.file("seed.db"));
    copyFileSync(one, other);
    for (const command of ["edit 1 2 Bo=10", "paid Bo Ana 50 --date 2026-12-19", "record remi7 Ana=90 Ingrid=80 --date 2026-12-20"])
        cli(one, ...command.split(" "));
    for (const command of ["edit 1 2 Bo=70", "paid Bo Ana 50 --date 2026-12-20", "record remi7 Bo=95 Ingird=70 --date 2026-12-26"])
        cli(other, ...command.split(" "));
    for (const phone of [a, b]) {
        await phone.restart();
        await phone.storeDatabase(phone.site.file("seed.db"));
    }

    const second = await b.open();
    await second.download("receive|sendBook", b.site.file("book.json"));
    assert.equal(second.countTaps(), 2);
    const first = await a.open();
    await first.pick("receive|importFile", b.site.file("book.json"));
    await first.tap("ours:Ingird|answer0:1");
    await first.look("catch-up");
    await first.tap("answer1:0|confirmArrival");
    assert.match(await first.read("lack"), /^The other device lacks 1 game and [12] payments?$/);
    await first.look("caught-up");
    await first.download("sendBook", a.site.file("reply.json"));

    await second.pick("importFile", a.site.file("reply.json"));
    await second.tap("confirmArrival");
    assert.equal(await second.read("lack"), "The other device has everything too");
    const [mine, theirs] = [await bookOf(a), await bookOf(b)];
    assert.deepEqual(mine, theirs);
    assert.deepEqual(mine.games[0].totals, { Ana: 25, Bo: 70, Ștefan: 45 });
    assert.deepEqual(mine.players.map(({ name }) => name).sort(), ["Ana", "Bo", "Ingrid", "Ștefan"]);
    assert.equal(cli(await b.storedDatabase(), "paid").length, 1);
});

test("a game for eight that was corrected ten times is read from a screenshot 360 px wide", async t => {
    const names = ["Ștefan", "Ingrid", "Cristian", "Åse", "Gabriela", "Lars", "Oana", "Sigurd"];
    const rounds = [0, 1, 2, 3, 4, 5, 6].map(round =>
        `round 1 ${names.map((name, seat) => `${name}=${seat === round ? 0 : 25 + (37 * round + 53 * seat * seat) % 120}`).join(" ")}`);
    const corrections = Array.from({ length: 10 }, (_, index) => `edit 1 ${1 + index % 7} ${names[(index + 3) % 8]}=${151 + 7 * index}`);
    const a = await offlinePhone(t, [`new remi7 ${names.join(" ")} --pcr 2 --value 0.25`, ...rounds, ...corrections]);
    await a.restart();
    let tab = await a.open();
    await tab.tap("history|game1|send");
    const picture = await codeOnShow(tab);
    await a.restart();
    sql(a.site.file("seed.db"), "PRAGMA foreign_keys = ON; DELETE FROM games; DELETE FROM histories");
    await a.storeDatabase(a.site.file("seed.db"));
    tab = await pointAt(a, picture);
    await tab.tap("receive|confirmArrival");
    await tab.sees(/wins$/);
    assert.equal((await bookOf(a)).games[0].rounds.length, 7);
});

test("the camera looks until it sees a link, and a refused one says how to allow it", async t => {
    const phone = await offlinePhone(t, ["new remi7 Ana Bo"], { flags: ["--use-fake-device-for-media-stream", "--deny-permission-prompts"] });
    await phone.restart();
    let tab = await phone.open();
    await tab.tap("receive");
    await tab.sees(/Allow it among this site's permissions/);
    assert.ok(await tab.find("importPasted") && await tab.find("importFile"));
    await tab.look("no-camera");
    const buttons = () => tab.page.screenshot({ clip: { x: 0, y: 510, width: 360, height: 70 } });
    const withoutCamera = await buttons();

    tab = await pointAt(phone, await tab.page.screenshot({ type: "jpeg" }));
    await tab.tap("receive");
    await until("the picture", () => tab.page.evaluate(() => document.querySelector("video").videoWidth > 0));
    await tab.look("receive");
    assert.ok(withoutCamera.equals(await buttons()), "The camera's picture leaves the buttons as they were.");
    await tab.tap("back");
    await until("the camera to stop", () => tab.page.evaluate(() => !document.querySelector("video").srcObject.active));
});

test("a link opens Remi, and another app can share a book with it", async t => {
    const phone = await offlinePhone(t, ["new remi7 Ana Bo"]);
    const sender = phone.site.file("sender.db");
    cli(sender, "new", "remi500", "Cy", "Di");
    cli(sender, "export", "all", "--out", phone.site.file("book.json"));
    const { link } = cli(sender, "send", "1", "--address", phone.site.url);
    await phone.restart();
    await phone.context.addInitScript(() => navigator.standalone = false);
    const tab = await phone.visit(link.slice(phone.site.url.length));
    await tab.started();
    await tab.tap("copyLink");
    await tab.sees(/^Copied/);
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), link);
    assert.equal(tab.page.url(), phone.site.url);

    const { share_target: target } = JSON.parse(readFileSync(`${phone.site.folder}/manifest.webmanifest`));
    await Promise.all([tab.page.waitForEvent("load"), tab.page.evaluate(([{ action, method, enctype, params }, text]) => {
        const files = new DataTransfer();
        files.items.add(new File([text], "bøk.remi.txt", { type: "text/plain" }));
        const form = document.body.appendChild(Object.assign(document.createElement("form"), { action, method, enctype }));
        form.append(Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name, files: files.files }));
        form.submit();
    }, [target, readFileSync(phone.site.file("book.json"), "utf8")])]);
    await tab.started();
    await tab.tap("confirmArrival");
    assert.match(await tab.read("news0"), /^1 game added/);
    assert.deepEqual((await tab.page.evaluate(() => caches.keys())).filter(name => name.startsWith("inbox")), []);
});
