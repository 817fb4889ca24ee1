// packaging/web/assemble.mjs writes build.js.
export const wasmBytes: number;
