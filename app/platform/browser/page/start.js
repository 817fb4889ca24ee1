// Starts the program, and gives it the services that app/platform/browser/page.h asks for by name.

import { appAddress, isApartFromInstalledApp, takeArrival, watchForArrivals } from "./arrivals.js";
import { allowStepsBack, watchBack } from "./back.js";
import { canScan, placeCamera, scan, stopScanning } from "./camera.js";
import { adoptCanvas, hasGraphics, watchGraphics } from "./canvas.js";
import { Obstacle, element, lift, showProgress } from "./cover.js";
import { stop, watchForFaults } from "./faults.js";
import { decodeText, pickFile, saveFile, shareText } from "./files.js";
import { nextFrame } from "./frames.js";
import { keepGlance } from "./glance.js";
import { hintAtInstalling } from "./hint.js";
import { keepGamesOf, makeDurable, openStorage } from "./keeping.js";
import { forwardKeys } from "./keys.js";
import { connectTo, tell } from "./line.js";
import { checkBrowser } from "./needs.js";
import { showNotices } from "./notices.js";
import { showOverlay } from "./overlay.js";
import { askToPersist, followPersistence, isPersistent } from "./persistence.js";
import { fetchProgram } from "./program.js";
import { announce, offerReading } from "./reader.js";
import { region } from "./region.js";
import { colourEdges, fillScreen, keepAwake } from "./screen.js";
import { databasePath } from "./storage.js";
import { keepUpToDate } from "./updates.js";
import { followRoom } from "./viewport.js";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {EmscriptenFS} FS
 * @param {() => void} drawn
 * @returns {Program["services"]}
 */
const servicesFor = (FS, drawn) => ({
    adoptCanvas, allowStepsBack, announce, appAddress, askToPersist, canScan, colourEdges, drawn, fillScreen, hasGraphics,
    isApartFromInstalledApp, isPersistent, keepAwake, keepGlance, placeCamera, region, scan, shareText, showNotices, showOverlay,
    stopScanning, watchGraphics,
    compareNames: ({ one, other, language }) => one.localeCompare(other, language),
    decodeText: request => decodeText(FS, request),
    pickFile: request => pickFile(FS, request),
    saveFile: request => saveFile(FS, request),
    takeArrival: request => takeArrival(FS, request),
    copyText: async ({ text }) => navigator.clipboard.writeText(text),
    readClipboard: async () => navigator.clipboard.readText(),
    makeDurable: () => makeDurable(FS),
    cannotDraw: () => void stop(new Obstacle("noWebGL")),
    canHover: () => matchMedia("(hover: hover)").matches,
    prefersDark: () => darkScheme.matches,
});

async function start() {
    checkBrowser();
    const storage = openStorage();
    const download = fetchProgram().then(instantiate => instantiate({ qtContainerElements: [element("#screen")], onAbort: stop }));
    // The first search for the country is made while the program downloads.
    storage.then(region).catch(console.warn);
    // The hint is read while the program downloads. It is no reason to stop if the browser cannot remember it.
    const hint = storage.then(() => ({ read: hintAtInstalling().catch(console.warn) }));
    const [program, { read: hintRead }] = await Promise.all([download, hint]);
    await keepGamesOf(program.FS);
    watchForFaults();
    followRoom(program);
    await new Promise(drawn => {
        program.services = servicesFor(program.FS, () => drawn(undefined));
        if (program.callMain([databasePath]))
            throw new Error("The first page could not be made.");
        connectTo(program);
    });
    window.remi = program;
    showProgress(1);
    darkScheme.addEventListener("change", () => tell("schemeChanged"));
    watchBack(() => tell("back"));
    forwardKeys();
    watchForArrivals();
    await hintRead;
    lift();
    await nextFrame();
    offerReading();
    Promise.all([keepUpToDate(), followPersistence()]).catch(console.warn);
}

start().catch(stop);
