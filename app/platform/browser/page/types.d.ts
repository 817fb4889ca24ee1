// The parts of Emscripten's runtime that the page uses, and the browser interfaces that this TypeScript lacks.

interface EmscriptenFS {
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array;
    readdir(path: string): string[];
    stat(path: string): { ino: number, mode: number, size: number, mtime: Date };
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
