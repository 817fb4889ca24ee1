import assert from "node:assert/strict";
import { test } from "node:test";

import { Phone, readyForOffline, roundsIn } from "./phone.mjs";
import { cli } from "./site.mjs";

test("Remi installs, and keeps a whole game of each kind with no server", async t => {
    const phone = await Phone.start(t, { hint: true });
    let tab = await phone.visit();
    await tab.coverSays(/home screen/);
    await tab.look("hint");
    await tab.page.getByText("Go on in the browser").tap();
    await tab.started();
    await readyForOffline(tab);
    const session = await phone.context.newCDPSession(tab.page);
    assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    await tab.look("home");

    phone.site.stopServer();
    await session.send("Network.clearBrowserCache");
    await phone.restart();
    tab = await phone.open();

    await tab.tap("remi7|nameField");
    for (const name of ["Di", "Åse", "Ștefan", "Bo"]) {
        await tab.page.keyboard.insertText(name);
        await tab.page.keyboard.press("Enter");
    }
    await tab.look("new-game");
    await tab.tap("start");
    tab.countTaps();
    for (let round = 1; round <= 7; ++round) {
        await tab.tap("out:Di");
        await tab.punch("35>72>110");
        if (round === 5)
            await tab.look("entry");
        await tab.punch(">");
        assert.equal(tab.countTaps(), 11);
    }
    assert.equal(await tab.read("winner"), "Di wins");
    await tab.look("end");

    await tab.tap("back");
    tab.countTaps();
    await tab.tap("remi500|player:Åse|player:Bo|player:Ștefan|player:Di|start");
    assert.equal(tab.countTaps(), 6);
    for (let round = 1; round <= 6; ++round) {
        await tab.tap("out:Åse");
        await tab.punch("99>85>15>72>12>40>55>");
        assert.equal(tab.countTaps(), 22);
    }
    assert.equal(await tab.read("winner"), "Åse wins");

    await phone.restart();
    tab = await phone.open();
    await tab.tap((await tab.find("back") ? "back|" : "") + "history|game1");
    assert.equal(await tab.read("total:Ștefan"), "504");
    await tab.tap("back|game2");
    assert.equal(await tab.read("total:Åse"), "594");
    const stored = await phone.storedDatabase();
    assert.equal(roundsIn(stored, 1).length, 7);
    assert.equal(cli(stored, "show", "2").status, "finished");
});
