// Makes the static folder from a compiled program and the page's sources.
// Usage: node assemble.mjs PROGRAM NOTICES SCANNER OUTPUT, where PROGRAM.js and PROGRAM.wasm are what Emscripten made,
// and SCANNER is the folder of zxing-wasm.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const [program, notices, scanner, output] = process.argv.slice(2);
const root = fileURLToPath(new URL("../..", import.meta.url));
const page = join(root, "app/platform/browser/page");

/** @param {string[]} parts */
const text = (...parts) => readFileSync(join(...parts), "utf8");

/** @param {Buffer | string} content */
const checksum = content => createHash("sha256").update(content).digest();

const icon = text(root, "packaging/app.remi.Remi.svg");
// A launcher cuts these to its own shape, so the felt fills the square and the cards stay inside the safe circle.
const squareIcon = icon.replace(/viewBox="[^"]*"/, 'viewBox="-8 -8 144 144"')
    .replace(/<rect x="4"[^>]*fill/, '<rect x="-8" y="-8" width="144" height="144" fill');

/**
 * @param {string} svg
 * @param {number} size
 */
const png = (svg, size) => execFileSync("rsvg-convert", ["--width", String(size)], { input: svg });

/** @param {string[]} words */
const bundle = (...words) => execFileSync("esbuild", [...words, "--bundle", "--minify", "--charset=utf8"], { input: "" }).toString();

const script = bundle(join(page, "first.js"));
const wasm = readFileSync(`${program}.wasm`);
/** @type {Record<string, Buffer | string>} */
const code = {
    "remi.wasm": wasm,
    "remi.js": `${text(`${program}.js`)}\nexport default makeProgram;\n`,
    "scanner.wasm": readFileSync(join(scanner, "dist/reader/zxing_reader.wasm")),
    "scanner.js": bundle(join(scanner, "dist/es/reader/index.js"), "--format=esm"),
};
/** @type {Record<string, Buffer | string>} */
const files = {
    "index.html": text(page, "index.html").replace("@SCRIPT@", () => script).replace("@BYTES@", String(wasm.length)),
    "notices.txt": text(notices),
    "manifest.webmanifest": text(page, "manifest.webmanifest"),
    "icons/icon.svg": icon,
    "icons/icon-192.png": png(icon, 192),
    "icons/icon-512.png": png(icon, 512),
    "icons/maskable-512.png": png(squareIcon, 512),
    "icons/apple-180.png": png(squareIcon, 180),
};
const worker = text(root, "app/platform/browser/worker/worker.js");

const everything = [...Object.values(code), ...Object.values(files), worker];
const version = checksum(Buffer.concat(everything.map(checksum))).toString("hex").slice(0, 12);
files["index.html"] = String(files["index.html"]).replaceAll("@VERSION@", version);
for (const [name, content] of Object.entries(code))
    files[`${version}/${name}`] = content;

// Some hosts redirect index.html to its folder, and a browser refuses a stored redirect as a page.
const checksums = Object.fromEntries(Object.entries(files).map(([path, content]) =>
    [path === "index.html" ? "./" : path, `sha256-${checksum(content).toString("base64")}`]));
files["worker.js"] = `const version = "${version}";\nconst files = ${JSON.stringify(checksums, null, 4)};\n\n${worker}`;

rmSync(output, { recursive: true, force: true });
for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(output, path)), { recursive: true });
    writeFileSync(join(output, path), content);
}
console.log(`${output} holds version ${version}.`);
