// Every request to the host is made here.

import { memory } from "./memory.js";

// The host answers a request for news within 20 seconds, if only to say that there is none.
const newsPatienceMs = 25000;
const postPatienceMs = 5000;
export const retryMs = 1000;

/** @param {number} ms */
export const pause = ms => new Promise(resolve => setTimeout(resolve, ms));

/**
 * @param {string} route
 * @param {number} patienceMs
 * @param {AbortController} control
 * @param {object} [body]
 * @returns {Promise<{status: number, json: any}>} Status 0 if the host was not reached.
 */
async function ask(route, patienceMs, control, body) {
  const timer = setTimeout(() => control.abort(), patienceMs);
  try {
    const response = await fetch(route, {
      method: body ? "POST" : "GET",
      headers: { "Remi-Phone": memory.phone },
      body: body && JSON.stringify(body),
      signal: control.signal,
    });
    const text = await response.text();
    return { status: response.status, json: text ? JSON.parse(text) : null };
  } catch {
    return { status: 0, json: null };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<any>} The answer or refusal; null if it is worth trying again.
 */
export async function call(route, body) {
  const { status, json } = await ask(route, postPatienceMs, new AbortController(), body);
  return status === 503 ? null : json;
}

let waiting = new AbortController();
let seen = "";
let everyone = false;
// A host that has stopped sharing says so once, and then cannot be reached at all.
let ended = false;

export const hasEnded = () => ended;

/** Asks at once, instead of waiting on a connection that may have died in the phone's sleep. */
export function askAfresh() {
  seen = "";
  waiting.abort();
}

export function askForEveryone() {
  everyone = true;
  askAfresh();
}

/**
 * @param {(state: State) => Promise<void>} onState
 * @param {(trouble: "" | "offline" | "ended") => void} onTrouble
 */
export async function follow(onState, onTrouble) {
  for (;;) {
    const asked = seen;
    waiting = new AbortController();
    const route = `state?seen=${seen}${everyone ? "&everyone=1" : ""}`;
    const { status, json } = await ask(route, seen ? newsPatienceMs : postPatienceMs, waiting);
    if (status !== 0) ended = status === 404;
    if (status === 200) {
      seen = json.tag;
      await onState(json.state);
    }
    if (status === 200 || status === 204) {
      onTrouble("");
    } else if (asked === seen) {
      seen = "";
      onTrouble(ended ? "ended" : "offline");
      await pause(retryMs);
    }
  }
}
