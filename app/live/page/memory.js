// Stores what must outlast a reload. The key in the address keeps each share apart.

const place = "remi:" + location.pathname;
const cookieSeconds = 7 * 24 * 60 * 60;

function secret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, byte => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {Partial<Memory>} */
function recalled() {
  try {
    // Storage belongs to one port, but a cookie follows the host to another.
    const phone = /remi-phone=([0-9a-f]{32})/.exec(document.cookie)?.[1];
    // A phone may still hold what an earlier release stored: one `draft`, without a seat.
    const { draft, ...stored } = JSON.parse(localStorage.getItem(place) ?? "{}");
    const drafts = stored.drafts ?? (draft ? [{ ...draft, seat: -1, attempt: 0 }] : []);
    // Such a draft has a field's cards in `groups`.
    for (const { fields } of drafts) {
      for (const field of Object.values(fields)) field.cards ??= field.groups.flatMap((/** @type {{ranks: string[]}} */ group) => group.ranks);
    }
    return { ...stored, drafts, ...(phone && { phone }) };
  } catch {
    return {};
  }
}

/** @type {Memory} */
export const memory = { phone: secret(), byCards: false, watching: false, sequence: 0, drafts: [], ...recalled() };

export function remember() {
  try {
    localStorage.setItem(place, JSON.stringify(memory));
    document.cookie = `remi-phone=${memory.phone}; path=${location.pathname}; max-age=${cookieSeconds}; samesite=strict`;
  } catch {
    // A browser that stores nothing still works until the page is closed.
  }
}
