// The phone's Back goes back in the browser's history, so the history gets an entry for each step that Remi can go back.

let steps = 0;
let level = 0;
let unwinding = false;

function follow() {
    if (unwinding)
        return;
    if (steps === 0 && level > 0) {
        unwinding = true;
        history.go(-level);
    }
    // Chrome's Back skips an entry that was added without a tap, and would then leave Remi.
    while (level < steps && navigator.userActivation?.isActive !== false)
        history.pushState({ level: ++level }, "");
}

/** @param {{count: number}} wanted */
export function allowStepsBack({ count }) {
    steps = count;
    follow();
}

/** @param {() => void} goBack */
export function watchBack(goBack) {
    level = history.state?.level ?? 0;
    addEventListener("pointerup", () => setTimeout(follow), true);
    addEventListener("popstate", ({ state }) => {
        const before = level;
        level = state?.level ?? 0;
        if (unwinding) {
            unwinding = false;
            follow();
        } else if (level < before) {
            goBack();
        }
    });
}
