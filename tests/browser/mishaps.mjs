// What a real phone does to a page, and a desktop browser does not.

/** Runs in each page before its own scripts, and notes what endStorage() has to end. */
export function trackStorage() {
    const { transaction } = IDBDatabase.prototype;
    window.transactions = [];
    IDBDatabase.prototype.transaction = function (...words) {
        window.transactions = [...window.transactions.slice(-5), transaction.apply(this, words)];
        return window.transactions.at(-1);
    };
}

/** Ends IndexedDB until the page is loaded again, as an iPhone does. */
export const endStorage = tab => tab.page.evaluate(() => {
    window.storageEnded = true;
    for (const transaction of window.transactions) {
        transaction.db.close();
        try {
            transaction.abort();
        } catch {
            // It has ended already.
        }
    }
    IDBFactory.prototype.open = () => {
        const request = { error: new DOMException("Connection to Indexed Database server lost.", "UnknownError") };
        setTimeout(() => request.onerror());
        return request;
    };
});

export const setHidden = (tab, hidden) => tab.page.evaluate(value => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}, hidden);

/** Takes the WebGL context away, and never gives it back. */
export const loseGraphics = tab => tab.page.locator("#screen canvas").evaluate(canvas =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context")?.loseContext());

/** Puts a finger on a control, and then takes the touch away from the page, as a swipe for Back does. */
export async function cancelTouchOn(tab, name) {
    await tab.touch("touchStart", await tab.pointOn(name));
    await tab.touch("touchCancel");
}
