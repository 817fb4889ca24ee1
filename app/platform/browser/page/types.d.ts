// The parts of Emscripten's runtime that the page uses, and the browser interfaces that this TypeScript lacks.

interface EmscriptenFS {
    analyzePath(path: string): { exists: boolean };
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array;
    readdir(path: string): string[];
    stat(path: string): { ino: number, mode: number, size: number, mtime: Date };
    unlink(path: string): void;
    utime(path: string, accessed: number, modified: number): void;
    writeFile(path: string, bytes: Uint8Array): void;
}

interface Program {
    FS: EmscriptenFS;
    callMain(words: string[]): number;
    qtResizeContainerElement(container: Element): void;
    /** What the program may ask of the page. A service that gives a promise is answered when that settles. */
    services: Record<string, (request: any) => unknown>;
    /** Calls the program's listener of that name, and gives its answer. */
    tell(name: string, detail?: object): any;
}

/** The state of a text field. app/gui/browser/textfield.cpp writes it. */
interface TypedText {
    text: string;
    start: number;
    end: number;
    lines: boolean;
    keyboard: "text" | "exact" | "digits";
    colour: string;
    size: number;
    padding: number[];
    hasFocus: boolean;
}

/** Something on Qt's canvas that the page lays an element over. app/gui/browser/spokentree.cpp writes it. */
interface Overlaid {
    id: string;
    /** An ARIA role, or "text" or "scroller". */
    role: string;
    name: string;
    /** Left, top, width and height within its parent. */
    box: number[];
    attributes: Record<string, string | number | boolean | null>;
    typed?: TypedText;
    /** How far a scroller is scrolled to the right and down, and the width and height of what is in it. */
    content?: number[];
    children?: Overlaid[];
}

/** The part of zxing-wasm that the camera uses. */
interface Scanner {
    prepareZXingModule(options: { overrides: { locateFile(): string }, fireImmediately: true }): Promise<unknown>;
    readBarcodes(picture: ImageData, options: { formats: string[] }): Promise<{ text: string }[]>;
}

declare namespace WebAssembly {
    class Exception {}
}

declare namespace Intl {
    interface Locale {
        getTimeZones?(): string[] | undefined;
        timeZones?: string[];
    }
}

interface WakeLock {
    released: boolean;
    release(): Promise<undefined>;
}

interface Navigator {
    standalone?: boolean;
    userActivation?: { isActive: boolean };
    wakeLock?: { request(kind: "screen"): Promise<WakeLock> };
}

interface Window {
    remi?: Program;
}

interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): void };
}
