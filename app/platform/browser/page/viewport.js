import { element } from "./cover.js";

/** Keeps the app above the keyboard. An iPhone lays its keyboard over the page, and shrinks only the visual viewport. */
function stayAboveKeyboard() {
    const viewport = window.visualViewport;
    const fit = () => {
        const covered = viewport?.scale === 1 && viewport.height < innerHeight - 1;
        Object.assign(element("#frame").style, covered
            ? { top: `${viewport.offsetTop}px`, height: `${viewport.height}px`, paddingBottom: "0" }
            : { top: "", height: "", paddingBottom: "" });
    };
    viewport?.addEventListener("resize", fit);
    viewport?.addEventListener("scroll", fit);
}

/**
 * Qt follows only the browser's window, but the keyboard and the safe areas also change the room that it has.
 * @param {Program} program
 */
export function followRoom(program) {
    stayAboveKeyboard();
    const screen = element("#screen");
    const size = () => `${screen.clientWidth} ${screen.clientHeight}`;
    let known = size();
    new ResizeObserver(() => {
        // An observer is also called as it starts, and each resize costs a frame.
        if (known !== size())
            program.qtResizeContainerElement(screen);
        known = size();
    }).observe(screen);
}
