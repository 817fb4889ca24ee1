// A tap that brings up another screen leaves a shield under the finger for a moment. Without it, the second half of
// a double tap would press whatever has come to be there.

import { el } from "./dom.js";

const shieldMs = 450;

/** @param {() => string} screen Names the screen that is on show. */
export function shieldDoubleTaps(screen) {
  let before = "";
  addEventListener("click", () => (before = screen()), { capture: true });
  addEventListener("click", ({ detail, clientX, clientY }) => {
    const isFromKeyboard = detail === 0;
    if (isFromKeyboard || screen() === before) return;
    const shield = el("div.shield");
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    // The body may be zoomed, which would move the shield.
    document.documentElement.append(shield);
    setTimeout(() => shield.remove(), shieldMs);
  });
}
