// A copy of the built site on a server of the test's own, and the desktop programs to check its files with.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { serve } from "../../packaging/web/serve.mjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const cli = (database, ...words) => JSON.parse(execFileSync(
    join(root, "build/bin/remi-cli"), ["--db", database, "--json", ...words], { maxBuffer: 1 << 28, stdio: "pipe" }));

export const sql = (database, query) => execFileSync("sqlite3", [database, query], { encoding: "utf8" }).trim();

/** A score sheet of that many games, with seven rounds each. */
export const sheetOfGames = count => ["Game,Round,Ana,Bo,Cy", ...Array.from({ length: 7 * count },
    (_, row) => `${1 + Math.floor(row / 7)},${1 + row % 7},${5 + row * 31 % 89},0,${5 + row * 17 % 97}`)].join("\n");

export class Site {
    scratch = mkdtempSync(join(tmpdir(), "remi-web-"));
    /** Remi lies below the root, as it does on GitHub Pages. */
    folder = join(this.scratch, "host/some/path");

    static async start(built = process.env.REMI_BUILT ?? "build/web") {
        const site = new Site();
        cpSync(resolve(root, built), site.folder, { recursive: true });
        site.server = await serve(join(site.scratch, "host"), 0);
        site.url = `http://localhost:${site.server.address().port}/some/path/`;
        return site;
    }

    file = name => join(this.scratch, name);

    stopServer() {
        this.server.close();
        this.server.closeAllConnections();
    }

    remove() {
        this.stopServer();
        rmSync(this.scratch, { recursive: true, force: true, maxRetries: 5 });
    }
}
