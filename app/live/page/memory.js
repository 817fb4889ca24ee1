// What outlasts a reload. The key in the address keeps each share apart.

const place = "remi:" + location.pathname;

function secret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, byte => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {Partial<Memory>} */
function recalled() {
  try {
    return JSON.parse(localStorage.getItem(place) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {Memory} */
export const memory = { phone: secret(), byCards: false, watching: false, draft: null, ...recalled() };

export function remember() {
  try {
    localStorage.setItem(place, JSON.stringify(memory));
  } catch {
    // A browser that stores nothing still works until the page is closed.
  }
}
