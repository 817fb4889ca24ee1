import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { Phone, newGame, roundsIn, until } from "./phone.mjs";
import { cli, sheetOfGames, sql } from "./site.mjs";

test("a backup goes from the desktop to the browser, gains a round, and goes back", async t => {
    const phone = await Phone.start(t);
    const [desktop, there, back] = ["desktop.db", "there.db", "back.db"].map(phone.site.file);
    cli(desktop, "round", newGame(desktop), "Ana=10", "Bo=20");
    cli(desktop, "backup", there);
    const tab = await phone.open();
    await tab.pick("settings|restore", there);
    await tab.sees(/The backup is restored/);
    await tab.look("restored");

    await tab.tap("dismiss|continue1");
    await tab.typeScores("41>7>");
    assert.equal(await tab.read("total:Ana"), "51");
    assert.match(await tab.download("back|settings|export:db", back), /^remi-.*\.db$/);
    cli(desktop, "restore", back);
    assert.deepEqual(roundsIn(desktop), ["10 20", "41 7"]);

    // What the restore replaced is still in the browser after a new start.
    await phone.restart();
    const again = await phone.open();
    await again.tap("settings|copies");
    await again.sees(/Before the restore/);
});

test("sheets import, and each export opens", async t => {
    const phone = await Phone.start(t);
    const { file } = phone.site;
    const tab = await phone.open();
    // Windows-1250, which Qt cannot read in a browser.
    writeFileSync(file("old.csv"), Buffer.from("\xAAtefan;M\xE3d\xE3lina\r\n120;45\r\n-15;80\r\n", "latin1"));
    await tab.pick("receive|importFile", file("old.csv"));
    await tab.sees(/Ștefan/);
    await tab.look("import");
    await tab.tap("confirmImport");
    await until("the import", async () => sql(await phone.storedDatabase(), "SELECT name FROM players") === "Ștefan\nMădălina");

    await tab.page.bringToFront();
    await tab.page.reload();
    await tab.started();
    await tab.tap("history|game1");
    for (const format of ["png", "pdf", "xlsx", "csv", "json"]) {
        const way = format === "png" ? "sendPicture" : `otherFiles|export:${format}`;
        assert.match(await tab.download(`send|${way}`, file(`game.${format}`)), new RegExp(`^remi-[-\\d]+\\.${format}$`));
    }
    for (const format of ["xlsx", "csv", "json"]) {
        cli(file(`${format}.db`), "import", file(`game.${format}`));
        assert.deepEqual(cli(file(`${format}.db`), "show", "1").totals, { "Ștefan": 105, "Mădălina": 125 });
    }
    assert.match(execFileSync("pdftotext", [file("game.pdf"), "-"], { encoding: "utf8" }), /Mădălina[^]*125/);
    const width = await tab.page.evaluate(async bytes => (await createImageBitmap(new Blob([Uint8Array.from(bytes)]))).width,
                                          [...readFileSync(file("game.png"))]);
    assert.ok(width > 300);

    cli(file("desktop.db"), "round", newGame(file("desktop.db")), "Ana=10", "Bo=20");
    cli(file("desktop.db"), "export", "1", "--out", file("desktop.xlsx"));
    await tab.pick("dismiss|back|play|receive|importFile", file("desktop.xlsx"));
    await tab.tap("confirmImport");
    await until("the workbook", async () => sql(await phone.storedDatabase(), "SELECT count(*) FROM games") === "2");
});

test("names in Latin, Greek and Cyrillic letters are drawn with the font's own letters", async t => {
    const phone = await Phone.start(t);
    const names = ["Nguyễn", "Ștefan", "Łódź", "Ἀθηνᾶ", "Ζωή", "Їжак", "Ђорђе", "Ana♥"];
    cli(phone.site.file("seed.db"), "new", "points-high", ...names);
    await phone.storeDatabase(phone.site.file("seed.db"));
    const tab = await phone.open();
    await tab.tap("remi7");
    await tab.look("alphabets");
    await tab.download("back|continue1|send|otherFiles|export:pdf", phone.site.file("game.pdf"));
    // A letter that no font has is drawn as a box, and comes out of a PDF as no text.
    const text = execFileSync("pdftotext", [phone.site.file("game.pdf"), "-"], { encoding: "utf8" });
    assert.deepEqual(names.filter(name => !text.includes(name)), []);
});

test("an export goes to the share sheet where there is one", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    await phone.context.addInitScript(() => Object.assign(navigator, {
        canShare: () => true,
        share: async ({ files }) => void (window.shared = `${files[0].name} ${files[0].type}`),
    }));
    const tab = await phone.open();
    await tab.tap("send");
    assert.equal(await tab.find("share"), undefined);
    await tab.tap("sendPicture");
    assert.match(await until("the sheet", () => tab.page.evaluate(() => window.shared)), /^remi-.*\.png image\/png$/);
    // Chrome's sheet refuses these two kinds, whatever canShare() says.
    await tab.download("send|otherFiles|export:xlsx", phone.site.file("game.xlsx"));
    await tab.sees(/^Look for remi-.*xlsx among your downloads/);
    await tab.tap("back|receive|sendBook");
    await until("the book", async () => /^remi-[-\d]+\.remi\.txt text\/plain$/.test(await tab.page.evaluate(() => window.shared)));
});

test("a file that the share sheet refuses is offered again, and never called saved", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    // This is an app on an iPhone's home screen.
    await phone.context.addInitScript(() => Object.assign(navigator, {
        standalone: true,
        canShare: () => true,
        share: async ({ files }) => window.takes ? void (window.shared = files[0].name)
                                                 : Promise.reject(new DOMException("", "NotAllowedError")),
    }));
    const tab = await phone.open();
    await tab.tap("send|otherFiles|export:json");
    await tab.sees(/is ready, and not saved yet/);
    await tab.tap("noticeAction");
    await tab.sees(/^Not saved: .*share sheet/);

    await tab.tap("dismiss|send|otherFiles|export:json");
    await tab.sees(/is ready/);
    await tab.page.evaluate(() => window.takes = true);
    await tab.tap("noticeAction");
    assert.match(await until("the sheet", () => tab.page.evaluate(() => window.shared)), /^remi-.*\.json$/);
});

test("importing 7,000 rows shows progress, and can be cancelled", async t => {
    const phone = await Phone.start(t);
    writeFileSync(phone.site.file("years.csv"), sheetOfGames(1000));
    const tab = await phone.open();
    await tab.pick("receive|importFile", phone.site.file("years.csv"));
    // On a fast machine the import is over before its progress is worth showing.
    const session = await phone.context.newCDPSession(tab.page);
    await tab.reach("confirmImport");
    await session.send("Emulation.setCPUThrottlingRate", { rate: 10 });
    await tab.tap("confirmImport");
    const fraction = async () => (await tab.find("jobProgress"))?.value;
    const early = await until("progress", fraction);
    await until("more progress", async () => await fraction() > early);
    await tab.tap("cancelJob");
    await tab.sees(/Cancelled/);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    assert.equal(sql(await phone.storedDatabase(), "SELECT count(*) FROM games"), "0");

    await tab.page.bringToFront();
    await tab.tap("confirmImport");
    await tab.sees(/Imported 1,?000 games/);
    await until("the games", async () => sql(await phone.storedDatabase(), "SELECT count(*) FROM games") === "1000");
});
