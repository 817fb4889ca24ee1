// Starts the program, and gives it the services that app/platform/browser/page.h asks for by name.

import { allowStepsBack, watchBack } from "./back.js";
import { Obstacle, element, halt, lift, showProgress } from "./cover.js";
import { decodeText, pickFile, saveFile, shareText } from "./files.js";
import { hintAtInstalling } from "./hint.js";
import { stayAboveKeyboard, useKeyboard } from "./keyboard.js";
import { checkBrowser, checkWebGL } from "./needs.js";
import { fetchProgram } from "./program.js";
import { colourEdges, fillScreen, keepAwake } from "./screen.js";
import { Mirror, databasePath } from "./storage.js";
import { holdLock } from "./tablock.js";
import { keepUpToDate, startWaitingVersion } from "./updates.js";

document.body.dataset.started = "yes";
const mirror = new Mirror();
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
/** @type {Program | undefined} */
let running;

/** @param {unknown} error */
async function stop(error) {
    console.warn(error);
    running = undefined;
    await halt(error instanceof Obstacle ? error.phrase : "crashed", "tryAgain");
    location.reload();
}

/** Stores a half-typed round, since a phone may end a hidden page with no further warning. */
async function suspend() {
    running?.tell("suspend");
    await mirror.latest.catch(() => {});
}

async function openStorage() {
    try {
        await holdLock(suspend);
        await startWaitingVersion();
        await mirror.read();
    } catch (error) {
        throw new Obstacle(/** @type {Error} */ (error).name === "QuotaExceededError" ? "storageFull" : "noStorage");
    }
}

/**
 * @param {EmscriptenFS} FS
 * @param {() => void} drawn
 * @returns {Program["services"]}
 */
const servicesFor = (FS, drawn) => ({
    allowStepsBack, colourEdges, drawn, fillScreen, keepAwake, shareText, useKeyboard,
    compareNames: ({ one, other, language }) => one.localeCompare(other, language),
    decodeText: request => decodeText(FS, request),
    pickFile: request => pickFile(FS, request),
    saveFile: request => saveFile(FS, request),
    readClipboard: async () => navigator.clipboard.readText(),
    makeDurable: () => mirror.save(FS),
    askToPersist: async () => navigator.storage.persist(),
    canHover: () => matchMedia("(hover: hover)").matches,
    prefersDark: () => darkScheme.matches,
});

async function start() {
    checkBrowser();
    const download = fetchProgram();
    const storage = openStorage();
    // The hint is read while the program downloads. It is no reason to stop if the browser cannot remember it.
    const hint = Promise.all([storage, Promise.resolve().then(checkWebGL)])
        .then(() => ({ read: hintAtInstalling().catch(console.warn) }));
    const [instantiate, { read: hintRead }] = await Promise.all([download, hint]);
    const program = await instantiate({ qtContainerElements: [element("#screen")], onAbort: stop });
    mirror.unpack(program.FS);
    await new Promise(drawn => {
        program.services = servicesFor(program.FS, () => drawn(undefined));
        if (program.callMain([databasePath]))
            throw new Error("The first page could not be made.");
    });
    running = window.remi = program;
    performance.mark("drawn");
    showProgress(1);
    keepUpToDate().catch(console.warn);

    addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stop(error));
    addEventListener("pagehide", suspend);
    document.addEventListener("visibilitychange", () => document.hidden && suspend());
    darkScheme.addEventListener("change", () => running?.tell("schemeChanged"));
    watchBack(() => running?.tell("back"));
    stayAboveKeyboard();
    // Qt follows only the browser's window, but the keyboard and the safe areas also change the room that it has.
    new ResizeObserver(([{ target }]) => running?.qtResizeContainerElement(target)).observe(element("#screen"));
    await hintRead;
    lift();
}

start().catch(stop);
