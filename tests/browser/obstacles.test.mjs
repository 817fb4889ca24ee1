import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Phone } from "./phone.mjs";

const lacks = [
    ["WebAssembly", () => delete window.WebAssembly, /WebAssembly/],
    ["WebGL", () => HTMLCanvasElement.prototype.getContext = () => null, /WebGL/],
    ["IndexedDB", () => Object.defineProperty(window, "indexedDB", {}) && delete window.indexedDB, /store anything/],
    ["leave to store", () => IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }, /store anything/],
    ["room to start", () => IDBFactory.prototype.open = () => { throw new DOMException("", "QuotaExceededError"); }, /no room/],
];

for (const [what, remove, sentence] of lacks) {
    test(`a browser without ${what} is told so`, async t => {
        const phone = await Phone.start(t);
        await phone.context.addInitScript(remove);
        await (await phone.visit()).coverSays(sentence);
    });
}

test("a broken download is named in the phone's language, and can be tried again", async t => {
    const phone = await Phone.start(t, { locale: "nb-NO" });
    const folder = join(phone.site.folder, readdirSync(phone.site.folder).find(name => /^[0-9a-f]{12}$/.test(name)));
    const whole = readFileSync(join(folder, "remi.wasm"));
    writeFileSync(join(folder, "remi.wasm"), whole.subarray(0, 3000000));
    const tab = await phone.visit();
    await tab.coverSays(/ikke lastet helt ned/);
    await tab.look("broken");

    writeFileSync(join(folder, "remi.wasm"), whole);
    await tab.page.getByRole("button", { name: "Prøv igjen" }).tap();
    await tab.started();
    assert.equal(await tab.read("history"), "Historikk");
});

test("a fault in the program stops it with a message, whatever is thrown", async t => {
    const phone = await Phone.start(t);
    const tab = await phone.open();
    // This is how an uncaught C++ exception reaches the page.
    await tab.page.evaluate(() => void setTimeout(() => {
        throw new WebAssembly.Exception(new WebAssembly.Tag({ parameters: [] }), []);
    }));
    await tab.coverSays(/stopped because of a fault/);
});
