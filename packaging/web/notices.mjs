// Gathers the notices of all that the program holds of others' work, from the sources that it is built from.
// Usage: node notices.mjs CACHE, where CACHE is the folder that toolchain.sh has filled.

import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{Name: string, License: string, LicenseId: string, Copyright?: string | string[], LicenseFile?: string}} Attribution */

/** The folders in which Qt names others' code that this build of it holds. */
const partsOfQt = [
    ...["blake2", "double-conversion", "easing", "freetype", "harfbuzz-ng", "icc", "libpng", "md4", "md5", "pcre2", "rfc6234",
        "sha1", "sha3", "siphash", "tinycbor"].map(name => `qtbase/src/3rdparty/${name}`),
    "qtbase/src/corelib/text", "qtbase/src/gui/opengl", "qtbase/src/gui/painting", "qtbase/src/gui/text",
    "qtdeclarative/src/3rdparty/masm", "qtsvg/src/svg",
];

/** @param {string[]} parts */
const text = (...parts) => readFileSync(join(...parts), "utf8").trim();

const [cache] = process.argv.slice(2);
const sources = join(cache, "sources");
const emscripten = join(cache, "emsdk/emscripten");
/** @param {string} id */
const licence = id => text(sources, "qtbase/LICENSES", `${id}.txt`);
const inQt = partsOfQt.flatMap(folder => {
    // Qt's files have line breaks inside their strings, which JSON does not allow.
    /** @type {Attribution[]} */
    const parts = [JSON.parse(text(sources, folder, "qt_attribution.json").replace(/\s+/g, " "))].flat();
    return parts.map(({ Name, License, LicenseId, Copyright = [], LicenseFile }) => [
        `${Name}, in Qt`, License, [Copyright].flat().join("\n"),
        LicenseFile ? text(sources, folder, LicenseFile) : licence(LicenseId)]);
});
const sections = [
    ["Qt", "Copyright (C) The Qt Company Ltd. and other contributors.",
     "Remi’s copy is changed. The scripts and patches that build it are in Remi’s source.", licence("GPL-3.0-only")],
    ["SQLite", "SQLite is in the public domain."],
    ["libcsv", text(sources, "libcsv/libcsv.c").split("*/")[0].replace("/*", "").trim(), text(sources, "libcsv/COPYING.LESSER")],
    ["libzip", text(sources, "libzip/LICENSE")],
    ["zlib", text(sources, "zlib/LICENSE")],
    ["QR Code generator", text(sources, "qrcodegen/cpp/qrcodegen.hpp").split("*/")[0].replace(/^(\/\*| \*) ?/gm, "").trim()],
    ["zxing-wasm", text(sources, "scanner/LICENSE")],
    ["zxing-cpp, in zxing-wasm", "Copyright the ZXing authors, Axel Waggershauser and other contributors.", licence("Apache-2.0")],
    ["tl::expected", text("/usr/share/doc/libexpected-dev/copyright")],
    ["Emscripten", text(emscripten, "LICENSE")],
    ["musl", text(emscripten, "system/lib/libc/musl/COPYRIGHT")],
    ["LLVM’s C++ libraries", text(emscripten, "system/lib/libcxx/LICENSE.TXT")],
    ["Roboto, cut down to fewer characters", text("/usr/share/doc/fonts-roboto-unhinted/copyright"), licence("Apache-2.0")],
    ["DejaVu Sans, cut down to fewer characters", text("/usr/share/doc/fonts-dejavu-core/copyright")],
    ...inQt,
];
console.log(["Remi holds the following work of others. These are its notices and licences.",
             ...sections.map(([title, ...paragraphs]) => [`== ${title} ==`, ...paragraphs].join("\n\n"))].join("\n\n\n"));
