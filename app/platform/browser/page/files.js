// Files pass between the page and the program through the program's file system.

/** @type {Record<string, string>} */
const types = {
    csv: "text/csv",
    json: "application/json",
    pdf: "application/pdf",
    png: "image/png",
    txt: "text/plain",
    xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

const cancelled = () => new DOMException("", "AbortError");

/**
 * @param {EmscriptenFS} FS
 * @param {{path: string, maxBytes: number}} request
 * @returns {Promise<{name: string, size: number}>}
 */
export async function pickFile(FS, request) {
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    // Safari sends no event to an input that is outside the document.
    document.body.append(input);
    await new Promise(resolve => {
        input.addEventListener("change", resolve);
        input.addEventListener("cancel", resolve);
        input.click();
    });
    input.remove();
    const file = input.files?.[0];
    if (!file)
        throw cancelled();
    return giveFile(FS, file, request);
}

/**
 * Writes the file to `path`, unless it is larger than `maxBytes`.
 * @param {EmscriptenFS} FS
 * @param {File} file
 * @param {{path: string, maxBytes: number}} request
 */
export async function giveFile(FS, file, { path, maxBytes }) {
    if (file.size <= maxBytes)
        FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    return { name: file.name, size: file.size };
}

/** The file that the share sheet has just refused. */
let refused = "";

/**
 * Gives the file at `path` to the share sheet, or else downloads it.
 * @param {EmscriptenFS} FS
 * @param {{path: string, name: string}} request
 * @returns {Promise<"passedOn" | "needsTap" | "downloaded">}
 */
export async function saveFile(FS, { path, name }) {
    const ending = name.slice(name.lastIndexOf(".") + 1);
    const bytes = FS.readFile(path);
    const file = new File([bytes], name, { type: types[ending] ?? "application/octet-stream" });
    // Only Apple's phones and tablets have `navigator.standalone`. Chrome says that it can share any file, and then
    // refuses most kinds. JSON is among those, so it goes as text.
    const isApple = navigator.standalone !== undefined;
    const sheetTakesIt = isApple || ["csv", "json", "pdf", "png", "txt"].includes(ending);
    const shared = ending === "json" && !isApple ? new File([bytes], name.replace(/json$/, "remi.txt"), { type: types.txt }) : file;
    const isSecondTry = refused === name;
    refused = "";
    if (sheetTakesIt && navigator.canShare?.({ files: [shared] })) {
        try {
            await navigator.share({ files: [shared] });
            return "passedOn";
        } catch (error) {
            if (/** @type {Error} */ (error).name === "AbortError")
                throw cancelled();
            // The sheet refuses a file that took too long to make after the tap.
            if (!isSecondTry) {
                refused = name;
                return "needsTap";
            }
        }
    }
    // On an iPhone's home screen, a download can end with nothing saved and no sign of it.
    if (navigator.standalone)
        throw new DOMException("", "NotSupportedError");
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    return "downloaded";
}

/**
 * Gives the text to the share sheet, or else copies it.
 * @param {{text: string}} request
 * @returns {Promise<"passedOn" | "copied">}
 */
export async function shareText({ text }) {
    const copies = !navigator.canShare?.({ text });
    await (copies ? navigator.clipboard.writeText(text) : navigator.share({ text }));
    return copies ? "copied" : "passedOn";
}

/**
 * Turns the bytes at `path` into UTF-8 in place, and says whether the browser knows their encoding.
 * @param {EmscriptenFS} FS
 * @param {{path: string, encoding: string}} request
 */
export function decodeText(FS, { path, encoding }) {
    try {
        FS.writeFile(path, new TextEncoder().encode(new TextDecoder(encoding).decode(FS.readFile(path))));
        return true;
    } catch {
        return false;
    }
}
