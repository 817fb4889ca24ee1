// Shows the camera's picture over Qt's canvas, and looks in it for the QR code of a link.

import { element } from "./cover.js";
import { folder } from "./program.js";

const pauseMs = 80;
// A larger picture takes longer to search, and shows no more of a code that is held to the camera.
const longestSide = 1280;

/** Each call of scan() or stopScanning() ends the search before it. */
let turn = 0;
/** @type {Promise<MediaStream> | undefined} */
let opened;
/** @type {Promise<Scanner> | undefined} */
let loaded;

export const canScan = () => Boolean(navigator.mediaDevices?.getUserMedia);

/** @returns {Promise<Scanner>} */
async function loadScanner() {
    try {
        /** @type {Scanner} */
        const scanner = await import(new URL("scanner.js", folder).href);
        // By itself the library would fetch this from a host of others.
        await scanner.prepareZXingModule({ overrides: { locateFile: () => new URL("scanner.wasm", folder).href }, fireImmediately: true });
        return scanner;
    } catch (error) {
        loaded = undefined;
        throw new DOMException(String(error), "ScannerError");
    }
}

/** @param {HTMLVideoElement} video */
function pictureOf(video) {
    const scale = Math.min(1, longestSide / Math.max(video.videoWidth, video.videoHeight));
    const canvas = /** @type {HTMLCanvasElement} */ (element("#camera canvas"));
    const [width, height] = [video.videoWidth, video.videoHeight].map(side => Math.round(scale * side));
    const context = /** @type {CanvasRenderingContext2D} */ (Object.assign(canvas, { width, height }).getContext("2d", { willReadFrequently: true }));
    context.drawImage(video, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
}

/**
 * @param {number} own
 * @returns {Promise<string | undefined>}
 */
async function search(own) {
    const video = /** @type {HTMLVideoElement} */ (element("#camera video"));
    opened ??= navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: longestSide }, height: { ideal: longestSide } } });
    const [stream, scanner] = await Promise.all([opened, loaded ??= loadScanner()]);
    if (turn === own && video.srcObject !== stream)
        video.srcObject = stream;
    while (turn === own) {
        // A phone ends the stream when Remi goes out of sight for long.
        if (!stream.active && !document.hidden) {
            opened = undefined;
            return search(own);
        }
        if (video.paused)
            video.play().catch(() => {});
        const codes = video.videoWidth > 0 && !document.hidden ? await scanner.readBarcodes(pictureOf(video), { formats: ["QRCode"] }) : [];
        const link = codes.find(code => code.text.includes("#remi="));
        if (link)
            return link.text;
        await new Promise(resolve => setTimeout(resolve, pauseMs));
    }
    return undefined;
}

/** @param {{hint: string}} request */
export async function scan({ hint }) {
    const own = ++turn;
    element("#camera p").textContent = hint;
    element("#camera").classList.add("looking");
    const [outcome] = await Promise.allSettled([search(own)]);
    if (turn !== own)
        throw new DOMException("", "Superseded");
    stopScanning();
    if (outcome.status === "rejected")
        throw outcome.reason;
    return outcome.value;
}

export function stopScanning() {
    ++turn;
    element("#camera").classList.remove("looking");
    opened?.then(stream => stream.getTracks().forEach(track => track.stop()), () => {});
    opened = undefined;
}

/** @param {{left: number, top: number, width: number, height: number}} place */
export function placeCamera({ left, top, width, height }) {
    const camera = element("#camera");
    Object.assign(camera.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    camera.style.setProperty("--side", `${Math.round(0.72 * Math.min(width, height))}px`);
}
