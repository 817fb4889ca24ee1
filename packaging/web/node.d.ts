// The parts of Node.js that these scripts use. Debian ships Node's own types only together with its own Node.js.

declare class Buffer extends Uint8Array {
    static concat(parts: Buffer[]): Buffer;
    toString(encoding?: "hex" | "base64"): string;
}

declare const process: { argv: string[] };

declare module "node:child_process" {
    function execFileSync(program: string, words: string[], options: { input: string }): Buffer;
}

declare module "node:crypto" {
    function createHash(name: string): { update(content: Buffer | string): { digest(): Buffer } };
}

declare module "node:fs" {
    function mkdirSync(path: string, options: { recursive: true }): void;
    function readFileSync(path: string): Buffer;
    function readFileSync(path: string, encoding: "utf8"): string;
    function rmSync(path: string, options: { recursive: true, force: true }): void;
    function writeFileSync(path: string, content: Buffer | string): void;
}

declare module "node:fs/promises" {
    function readFile(path: string): Promise<Buffer>;
}

declare module "node:http" {
    interface Response {
        writeHead(status: number, headers?: Record<string, string>): Response;
        end(body?: Buffer): void;
    }
    interface Server {
        on(event: "error", listener: (error: Error) => void): Server;
        listen(port: number, host: string, listening: () => void): void;
    }
    function createServer(answer: (request: { url?: string }, response: Response) => void): Server;
}

declare module "node:path" {
    function dirname(path: string): string;
    function extname(path: string): string;
    function join(...parts: string[]): string;
    function normalize(path: string): string;
}

declare module "node:url" {
    function fileURLToPath(url: string | URL): string;
}
