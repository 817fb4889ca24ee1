// What the host makes of the entry that is being typed.

import { asSent } from "./draft.js";
import { call, pause, retryMs } from "./link.js";

// The last answer stays on show for this long while the next is awaited, so that figures do not flicker.
const graceMs = 400;

/** @type {Preview | null} */
let shown = null;
let answered = "";
let wanted = "";
let requests = 0;
let graceTimer = 0;

export const preview = () => shown;

/**
 * The preview, only if it is of exactly what the draft holds.
 * @param {Draft} draft
 */
export const exactPreview = draft => (answered === JSON.stringify(asSent(draft)) ? shown : null);

export function forgetPreview() {
  shown = null;
  answered = wanted = "";
  ++requests;
}

/**
 * @param {Draft} draft
 * @param {() => void} redraw
 * @returns {Promise<void>}
 */
export async function askPreview(draft, redraw) {
  const body = asSent(draft);
  const asked = (wanted = JSON.stringify(body));
  const request = ++requests;
  clearTimeout(graceTimer);
  graceTimer = setTimeout(() => {
    if (answered === wanted) return;
    shown = null;
    answered = "";
    redraw();
  }, graceMs);
  /** @type {(Preview & Reply) | null} */
  const reply = await call("preview", body);
  if (!reply) await pause(retryMs);
  if (request !== requests || !draft.open) return;
  if (!reply) return askPreview(draft, redraw);
  shown = reply.error ? { fields: {}, summary: "", doubt: "", refusal: reply.error.message } : reply;
  answered = asked;
  redraw();
}

/**
 * Whether a melded card still waits for the player to say what it counted as.
 * @param {Preview | null} counted
 */
export const isAsking = counted => counted?.fields.melded?.figure === "?";
