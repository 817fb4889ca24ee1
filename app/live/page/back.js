// While the keypad is open it has an entry of its own in the browser's history, so that Back closes it.

let isOpen = false;
let isGoingBack = false;

/** @param {boolean} open */
export function keepHistory(open) {
  isOpen = open;
  if (isGoingBack || open === (history.state === "keypad")) return;
  if (open) {
    history.pushState("keypad", "");
  } else {
    isGoingBack = true;
    history.back();
  }
}

/** @param {() => void} close */
export function onBack(close) {
  addEventListener("popstate", () => {
    const byPlayer = !isGoingBack;
    isGoingBack = false;
    if (byPlayer && isOpen) close();
    else keepHistory(isOpen);
  });
}
