// The page's line to the running program. app/platform/browser/page.h is its other end.

/** @type {Program | undefined} */
let running;

/** @param {Program | undefined} program Nothing is told to a program that has stopped. */
export function connectTo(program) {
    running = program;
}

/** @type {Program["tell"]} */
export const tell = (name, detail) => running?.tell(name, detail);
