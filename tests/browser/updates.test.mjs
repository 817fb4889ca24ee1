import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Phone, readyForOffline, roundsIn, until } from "./phone.mjs";
import { cli, root, sql } from "./site.mjs";

const versionIn = folder => readdirSync(folder).find(name => /^[0-9a-f]{12}$/.test(name));
const versionOf = tab => tab.page.getAttribute("body", "data-version");

/** Replaces the site with the same program under another checksum, and gives that version's name. */
function publishNewVersion(site) {
    for (const ending of ["js", "wasm"])
        copyFileSync(join(root, `build/web-tree/bin/remi.${ending}`), site.file(`next.${ending}`));
    appendFileSync(site.file("next.js"), "\n// The next version.\n");
    execFileSync(process.execPath, [join(root, "packaging/web/assemble.mjs"), site.file("next"),
                                    join(root, "build/web/notices.txt"), join(root, "build/web-tree/scanner"), site.folder]);
    return versionIn(site.folder);
}

/** Copies a database's rows into the tables of format 1, at that path. */
function inFirstFormat(database, path) {
    copyFileSync(join(root, "tests/fixtures/format-1.db"), path);
    for (const table of sql(path, "SELECT name FROM sqlite_schema WHERE type = 'table'").split("\n")) {
        const columns = sql(path, `ATTACH '${database}' AS newer; DELETE FROM main.${table};
                                   SELECT group_concat('"' || name || '"') FROM pragma_table_info('${table}', 'main')
                                   WHERE name IN (SELECT name FROM pragma_table_info('${table}', 'newer'))`);
        if (columns)
            sql(path, `ATTACH '${database}' AS newer; INSERT INTO main.${table} (${columns}) SELECT ${columns} FROM newer.${table}`);
    }
    return path;
}

/** Has the page look for an update, and gives the state in which the new worker ends. */
const lookForUpdate = tab => tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    return new Promise(resolve => {
        registration.onupdatefound = () => registration.installing.onstatechange = ({ target }) => resolve(target.state);
        document.dispatchEvent(new Event("visibilitychange"));
    });
});

test("an update waits for the next launch, migrates the games, and keeps a half-typed round", async t => {
    const phone = await Phone.start(t);
    await phone.storeOpenGame();
    await readyForOffline(await phone.open());
    await phone.restart();
    let tab = await phone.open();
    const old = await versionOf(tab);
    await tab.tap("nobody|scoreOnly");
    await tab.punch("10>20>");
    await tab.tap("enterScores");
    await tab.punch("41>");

    const next = publishNewVersion(phone.site);
    assert.equal(await lookForUpdate(tab), "installed");
    await tab.punch("7");
    assert.equal(await versionOf(tab), old);
    await until("the draft", async () => sql(await phone.storedDatabase(), "SELECT draft FROM drafts").includes('"7"'));
    await tab.page.close();

    // Both versions are the same program, so the stored file is put back to format 1, as an older one would leave it.
    const stored = await phone.storedDatabase();
    const format = sql(stored, "PRAGMA user_version");
    await phone.storeDatabase(inFirstFormat(stored, phone.site.file("older.db")));
    phone.site.stopServer();
    tab = await phone.open();
    assert.equal(await versionOf(tab), next);
    await tab.punch(">");
    assert.equal(await tab.read("total:Ana"), "51");
    assert.deepEqual(await tab.page.evaluate(() => caches.keys()), [`remi ${phone.site.url} ${next}`]);
    assert.equal(sql(await phone.storedDatabase(), "PRAGMA user_version"), format);
    assert.deepEqual(roundsIn(await phone.storedDatabase()), ["10 20", "41 7"]);
    assert.equal(sql(await phone.storedDatabase("/data/remi.db.format-1"), "PRAGMA user_version"), "1");
});

test("the database of each release opens whole from the browser's storage, with the ids that a desktop gives it", async t => {
    for (const format of [1, 2, 3]) {
        const phone = await Phone.start(t);
        const released = phone.site.file("released.db");
        copyFileSync(join(root, `tests/fixtures/format-${format}.db`), released);
        await phone.storeDatabase(released);
        await phone.open();
        await until("the migration", async () => sql(await phone.storedDatabase(), "PRAGMA user_version") !== String(format));
        const bookIn = database => {
            cli(database, "export", "all", "--out", `${database}.json`);
            return JSON.parse(readFileSync(`${database}.json`, "utf8"));
        };
        const [inBrowser, onDesktop] = [await phone.storedDatabase(), released].map(bookIn);
        assert.ok(inBrowser.games.length > 0);
        assert.deepEqual(inBrowser, onDesktop);
    }
});

test("a reload starts a waiting version, and a broken one is never started", async t => {
    const phone = await Phone.start(t);
    await readyForOffline(await phone.open());
    await phone.restart();
    const tab = await phone.open();
    const old = await versionOf(tab);

    appendFileSync(join(phone.site.folder, publishNewVersion(phone.site), "remi.wasm"), "damage");
    assert.equal(await lookForUpdate(tab), "redundant");
    await tab.page.reload();
    await tab.started();
    assert.equal(await versionOf(tab), old);

    const next = publishNewVersion(phone.site);
    await until("the mended version", () => tab.page.evaluate(async () =>
        !!(await (await navigator.serviceWorker.getRegistration()).update().catch(() => ({}))).waiting));
    await tab.page.reload();
    await tab.started();
    assert.equal(await versionOf(tab), next);
});
