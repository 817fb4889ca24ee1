import { element } from "./cover.js";

/** Keeps the app above the keyboard. An iPhone lays its keyboard over the page, and shrinks only the visual viewport. */
export function stayAboveKeyboard() {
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
