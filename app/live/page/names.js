// Picking a name takes two taps, since only the host can free a seat.

import { button, disc, el, icon, words } from "./dom.js";

const namesWithoutSearch = 10;
let chosen = -1;
let search = "";

/** @param {string} text */
const folded = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {State} state
 * @param {() => void} redraw
 */
export function nameList(state, redraw) {
  const finder = /** @type {HTMLInputElement} */ (el("input#search"));
  finder.placeholder = words.findName;
  finder.setAttribute("aria-label", words.findName);
  finder.value = search;
  finder.addEventListener("input", () => {
    search = finder.value;
    redraw();
  });
  const lines = state.names.filter(player => folded(player.name).includes(folded(search.trim()))).map(player => {
    const choose = () => {
      chosen = player.seat;
      redraw();
    };
    const isChosen = player.seat === chosen;
    const line = button(`#name${player.seat}.line${isChosen ? ".own" : ""}`, choose,
      disc(player), el("span.grow", player.name), player.taken && el("small", words.taken), isChosen && icon("check"));
    line.disabled = player.taken;
    line.setAttribute("aria-pressed", String(isChosen));
    return line;
  });
  return [el("h2", words.whoAreYou), state.names.length > namesWithoutSearch && finder, ...lines];
}

/**
 * @param {(seat: number) => void} sit
 * @param {() => void} watch
 */
export function nameActions(sit, watch) {
  const confirm = button("#sit.primary", () => sit(chosen), words.thatIsMe);
  confirm.disabled = chosen < 0;
  return el("div.actions", button("#watch.tonal", watch, words.watch), confirm);
}
