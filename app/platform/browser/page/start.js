// Starts the program, and gives it the services that app/platform/browser/page.h asks for by name.

import { allowStepsBack, watchBack } from "./back.js";
import { adoptCanvas, hasGraphics, watchGraphics } from "./canvas.js";
import { Obstacle, element, halt, lift, loadAgain, showProgress } from "./cover.js";
import { decodeText, pickFile, saveFile, shareText } from "./files.js";
import { nextFrame } from "./frames.js";
import { keepGlance } from "./glance.js";
import { hintAtInstalling } from "./hint.js";
import { forwardKeys } from "./keys.js";
import { connectTo, tell } from "./line.js";
import { checkBrowser } from "./needs.js";
import { showNotices } from "./notices.js";
import { showOverlay } from "./overlay.js";
import { askToPersist, followPersistence, isPersistent } from "./persistence.js";
import { fetchProgram } from "./program.js";
import { announce, offerReading } from "./reader.js";
import { colourEdges, fillScreen, keepAwake } from "./screen.js";
import { Mirror, databasePath } from "./storage.js";
import { hasGivenWay, holdLock } from "./tablock.js";
import { keepUpToDate, startWaitingVersion } from "./updates.js";
import { stayAboveKeyboard } from "./viewport.js";

const mirror = new Mirror();
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

const forever = () => new Promise(() => {});

/** @param {unknown} error */
async function stop(error) {
    console.warn(error);
    connectTo(undefined);
    await halt(error instanceof Obstacle ? error.phrase : "crashed", "tryAgain");
    loadAgain();
}

/**
 * Whatever is thrown through the program leaves it half way through a step. A C++ exception is no Error.
 * @param {unknown} error
 */
function stopIfInProgram(error) {
    if (error instanceof WebAssembly.Exception || (error instanceof Error && /wasm/.test(error.stack ?? "")))
        stop(error);
}

/** Stores a half-typed round, since a phone may end a hidden page with no further warning. */
async function suspend() {
    tell("suspend");
    await mirror.latest.catch(() => {});
}

/**
 * Gives way to a new page if the error means that this one has lost IndexedDB. Any other error is thrown on.
 * @param {EmscriptenFS} FS
 * @param {Error} error
 */
function recoverStorage(FS, error) {
    // If the page before this one failed too, a third would do no better.
    if (["QuotaExceededError", "OutdatedError"].includes(error.name) || mirror.isBehind)
        throw error;
    tell("suspend");
    connectTo(undefined);
    try {
        mirror.setAside(FS);
        loadAgain();
    } catch {
        stop(new Obstacle("storageLost"));
    }
    return forever();
}

async function openStorage() {
    try {
        await holdLock(suspend);
        await Promise.all([startWaitingVersion(), mirror.read()]);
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
    adoptCanvas, allowStepsBack, announce, askToPersist, colourEdges, drawn, fillScreen, hasGraphics, isPersistent,
    keepAwake, keepGlance, shareText, showNotices, showOverlay, watchGraphics,
    compareNames: ({ one, other, language }) => one.localeCompare(other, language),
    decodeText: request => decodeText(FS, request),
    pickFile: request => pickFile(FS, request),
    saveFile: request => saveFile(FS, request),
    readClipboard: async () => navigator.clipboard.readText(),
    makeDurable: () => hasGivenWay() ? forever() : mirror.save(FS).catch(error => recoverStorage(FS, error)),
    cannotDraw: () => void stop(new Obstacle("noWebGL")),
    canHover: () => matchMedia("(hover: hover)").matches,
    prefersDark: () => darkScheme.matches,
});

const sizeOfScreen = () => `${element("#screen").clientWidth} ${element("#screen").clientHeight}`;

/** @param {Program} program */
function followPhone(program) {
    addEventListener("pagehide", () => {
        suspend();
        // A page that is being closed gets no answer from IndexedDB.
        if (!hasGivenWay())
            mirror.setAside(program.FS);
    });
    // A page that comes back from the back-forward cache may have lost its lock, and another may have played on.
    addEventListener("pageshow", ({ persisted }) => persisted && suspend().then(loadAgain));
    document.addEventListener("visibilitychange", () => {
        if (document.hidden)
            suspend();
        else if (!hasGivenWay())
            mirror.check().catch(error => recoverStorage(program.FS, error)).catch(console.warn);
    });
    darkScheme.addEventListener("change", () => tell("schemeChanged"));
    watchBack(() => tell("back"));
    forwardKeys();
    stayAboveKeyboard();
    // Qt follows only the browser's window, but the keyboard and the safe areas also change the room that it has.
    let known = sizeOfScreen();
    new ResizeObserver(() => {
        // An observer is also called as it starts, and each resize costs a frame.
        if (known !== (known = sizeOfScreen()))
            program.qtResizeContainerElement(element("#screen"));
    }).observe(element("#screen"));
}

async function start() {
    checkBrowser();
    const storage = openStorage();
    const download = fetchProgram().then(instantiate => instantiate({ qtContainerElements: [element("#screen")], onAbort: stop }));
    // The hint is read while the program downloads. It is no reason to stop if the browser cannot remember it.
    const hint = storage.then(() => ({ read: hintAtInstalling().catch(console.warn) }));
    const [program, { read: hintRead }] = await Promise.all([download, hint]);
    await mirror.unpack(program.FS);
    addEventListener("error", ({ error }) => stopIfInProgram(error));
    addEventListener("unhandledrejection", ({ reason }) => stopIfInProgram(reason));
    await new Promise(drawn => {
        program.services = servicesFor(program.FS, () => drawn(undefined));
        if (program.callMain([databasePath]))
            throw new Error("The first page could not be made.");
    });
    connectTo(window.remi = program);
    showProgress(1);
    followPhone(program);
    await hintRead;
    lift();
    await nextFrame();
    offerReading();
    Promise.all([keepUpToDate(), followPersistence()]).catch(console.warn);
}

start().catch(stop);
