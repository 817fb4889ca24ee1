// The fields and the keys.

import { button, card, el, icon, words } from "./dom.js";
import { emptyField, hasCards, moveTo, tapCard, typeKey } from "./draft.js";
import { memory } from "./memory.js";

/**
 * @typedef {object} Editor
 * @property {(change: (draft: Draft) => void) => void} edit
 * @property {() => void} advance
 */

/** @param {Draft} draft */
const showsCards = draft => memory.byCards && draft.active !== "points";

/**
 * @param {FieldPreview | undefined} counted
 * @param {Editor} editor
 */
function tray(counted, editor) {
  const groups = counted?.groups.filter(group => group.cards.length > 0) ?? [];
  if (!counted || groups.length === 0) return [el("small", words.tapCards)];
  const options = counted.options.map(option =>
    button(`#worth${counted.asked}-${option.points}${option.chosen ? ".primary" : ""}`,
      () => editor.edit(draft => (draft.fields[draft.active].groups[counted.asked].chosen = option.points)), option.text));
  return [
    options.length > 0 && el("div", el("small", words.whichReading), el("div.options", ...options)),
    ...groups.map(group =>
      el("div.group", ...group.cards.map(({ code }) => card(code)), el("small", group.kind), el("b", group.points))),
  ];
}

/**
 * @param {Turn} turn
 * @param {Draft} draft
 * @param {Preview | null} preview
 * @param {Editor} editor
 */
export function entryFields(turn, draft, preview, editor) {
  const fields = turn.fields.map(({ name, label }) => {
    const typed = draft.fields[name];
    const sum = typed.sum.replace(/-/g, "−");
    const isCounted = hasCards(typed) || sum.includes("+");
    const field = button(`#${name}`, () => editor.edit(current => moveTo(current, name)), el("small", label),
      el("b", isCounted ? preview?.fields[name]?.figure ?? "…" : sum), sum.includes("+") && el("small", sum));
    field.setAttribute("aria-pressed", String(name === draft.active));
    return field;
  });
  return [
    el("div.fields", ...fields),
    el("p#summary", preview?.summary),
    preview?.doubt && el("p#doubt.doubt", preview.doubt),
    ...(showsCards(draft) ? tray(preview?.fields[draft.active], editor) : []),
  ];
}

/**
 * @param {Draft} draft
 * @param {Preview | null} preview
 * @param {Editor} editor
 */
export function entryKeys(draft, preview, editor) {
  const label = emptyField(draft) ? words.next : preview?.doubt ? words.sendAnyway : words.send;
  const swap = () => editor.edit(() => (memory.byCards = !memory.byCards));
  if (showsCards(draft)) {
    const tap = (/** @type {string} */ key) => () => editor.edit(current => tapCard(current, key));
    const melds = draft.active === "melded";
    return el("div.keys.ranks",
      ..."A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map(rank => button(`#rank${rank}`, tap(rank), rank)),
      button("#rankX", tap("X"), icon("star", words.joker)),
      button("#erase.tonal", tap("erase"), icon("backspace", words.erase)),
      button(melds ? "#swap.tonal.word" : "#swap.tonal.word.wide", swap, "123"),
      melds && button("#nextMeld.tonal.word.wide", tap("next"), words.nextMeld),
      button(melds ? "#advance.primary.word.wide" : "#advance.primary.word.wider", editor.advance, label));
  }
  const type = (/** @type {string} */ key) => () => editor.edit(current => typeKey(current, key));
  const digits = (/** @type {string} */ row) => [...row].map(digit => button(`#key${digit}`, type(digit), digit));
  return el("div.keys",
    ...digits("123"), button("#erase.tonal", type("erase"), icon("backspace", words.erase)),
    ...digits("456"), button("#plus.tonal", type("+"), "+"),
    ...digits("789"),
    draft.active === "points" ? button("#minus.tonal", type("-"), "−") : button("#swap.tonal.word", swap, words.cards),
    button("#key0.wide", type("0"), "0"),
    button("#advance.primary.word", editor.advance, label));
}
