// WebKitGTK has the engine of Safari. Its driver speaks plain WebDriver, and needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import { Tab, until } from "./phone.mjs";
import { Site } from "./site.mjs";

test("in WebKit, a whole game is played, with typed names, a correction and a reload", async t => {
    const site = await Site.start();
    const spare = await Site.start();
    const { port } = spare.server.address();
    spare.remove();
    const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
    t.after(() => {
        process.kill(-driver.pid);
        site.remove();
    });
    const send = async (path, body) => {
        const options = body && { method: "POST", body: JSON.stringify(body) };
        const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, options)).json();
        assert.equal(value?.error, undefined, value?.message);
        return value;
    };
    await until("the driver", () => send("/status").catch(() => false));
    const { sessionId } = await send("/session", { capabilities: {} });
    const command = (path, body) => send(`/session/${sessionId}/${path}`, body);
    const act = (type, actions) => command("actions", { actions: [{ type, id: type, actions }] });

    const tab = new Tab({
        evaluate: work => command("execute/sync", { script: `return (${work})()`, args: [] }),
        viewportSize: () => ({ height: 600 }),
        touchscreen: { tap: (x, y) => act("pointer", [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) },
                                                      { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]) },
    });
    const started = () => until("the start", () => tab.page.evaluate(() => document.querySelector("#cover").hidden), 120000);

    await command("window/rect", { width: 520, height: 760 });
    await command("url", { url: site.url });
    await started();
    await tab.tap("remi7|nameField");
    const enter = "\uE007";
    const type = text => act("key", [...text].flatMap(value => [{ type: "keyDown", value }, { type: "keyUp", value }]));
    const backspace = "\uE003";
    await type(`Ana Mariq${backspace}a${enter}Bo${enter}Cy`);
    await tab.tap("addName|start");
    for (let round = 1; round <= 7; ++round) {
        await tab.tap("out:Ana Maria");
        await tab.punch("35>7");
        if (round === 4) {
            await tab.reach("advance");
            await command("refresh", {});
            await started();
        }
        // The last digit comes from the keyboard.
        await type(`2${enter}`);
        await until("the round", async () => await tab.read("total:Cy") === String(72 * round - (round > 2 ? 45 : 0)));
        if (round === 2) {
            await tab.tap("cell1:2");
            await tab.punch("27");
            await tab.tap("advance");
            await until("the correction", async () => await tab.read("total:Cy") === "99");
        }
    }
    await command("refresh", {});
    await started();
    assert.equal(await tab.read("winner"), "Ana Maria wins");
    assert.deepEqual([await tab.read("total:Bo"), await tab.read("total:Cy")], ["245", "459"]);
    if (process.env.REMI_SHOTS)
        writeFileSync(`${process.env.REMI_SHOTS}/webkit.png`, await command("screenshot"), "base64");
});
