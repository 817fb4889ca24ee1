import { Obstacle, halt, loadAgain } from "./cover.js";
import { connectTo } from "./line.js";

/** @param {unknown} error */
export async function stop(error) {
    console.warn(error);
    connectTo(undefined);
    await halt(error instanceof Obstacle ? error.phrase : "crashed", "tryAgain");
    loadAgain();
}

/**
 * Whatever is thrown through the program leaves it half way through a step. A C++ exception is no Error.
 * @param {unknown} error
 */
function stopIfInProgram(error) {
    if (error instanceof WebAssembly.Exception || (error instanceof Error && /wasm/.test(error.stack ?? "")))
        stop(error);
}

export function watchForFaults() {
    addEventListener("error", ({ error }) => stopIfInProgram(error));
    addEventListener("unhandledrejection", ({ reason }) => stopIfInProgram(reason));
}
