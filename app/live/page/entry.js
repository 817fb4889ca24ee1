// Draws an entry's fields and its keypad.

import { button, card, el, icon, words } from "./dom.js";
import { emptyField, flawIn, hasCards, isFilled, moveTo, startMeld, tapCard, typeKey } from "./draft.js";
import { memory } from "./memory.js";
import { isAsking } from "./preview.js";

export const ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

/** @param {Draft} draft */
export const showsCards = draft => memory.byCards && draft.active !== "points";

/**
 * On the card pad there is no 0 to type, so the main key stands for it.
 * @param {Draft} draft
 */
export const offersNothingMelded = draft => showsCards(draft) && draft.active === "melded" && !isFilled(draft.fields.melded);

/**
 * Why what is typed cannot be a number. The page can tell this much without the host.
 * @param {Draft} draft
 */
export function flawText(draft) {
  const field = Object.values(draft.fields).find(flawIn);
  return field ? words[flawIn(field)].replace("%1", () => field.sum) : "";
}

/**
 * @param {FieldPreview} melded
 * @param {Editor} editor
 */
function question({ asked, options }, editor) {
  const choose = (/** @type {number} */ points) => () =>
    editor.edit(({ fields }) => Object.assign(fields.melded.groups[asked] ?? {}, { chosen: points }));
  return el("div#question", el("small", words.whichReading), el("div.options", ...options.map(option =>
    button(`#worth${asked}-${option.points}${option.chosen ? ".primary" : ""}`, choose(option.points), option.text))));
}

/**
 * The cards come from the draft, so that they show without the host. Only their points are the host's.
 * @param {TypedField} field
 * @param {FieldPreview | undefined} counted
 */
function tray(field, counted) {
  const groups = field.groups.map((group, index) =>
    group.ranks.length > 0 && el("div.group", ...group.ranks.map(card),
      el("small", counted?.groups[index]?.kind), el("b", counted?.groups[index]?.points)));
  return el("div#tray", ...groups);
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
    const isSum = hasCards(typed) ? sum !== "" : !flawIn(typed) && /\d ?[+−]/.test(sum);
    const figure = hasCards(typed) || isSum ? preview?.fields[name]?.figure || "…" : sum;
    const field = button(`#${name}${flawIn(typed) ? ".refused" : ""}`, () => editor.edit(current => moveTo(current, name)),
      el("small", label), el(name === draft.active && draft.replacing ? "b.selected" : "b", figure), isSum && el("small", sum));
    field.setAttribute("aria-pressed", String(name === draft.active));
    return field;
  });
  const active = draft.fields[draft.active];
  const melded = preview?.fields.melded;
  // A minus at the end may be waiting for its digits, so the negative number that it makes is not refused yet.
  const doubt = flawText(draft) || (active.sum.endsWith("-") ? "" : preview?.refusal) || preview?.doubt;
  const alert = el("p#doubt.doubt", doubt);
  alert.setAttribute("role", "alert");
  return [
    el("div.fields", ...fields),
    turn.undone && el("p.remark", turn.undone),
    doubt && alert,
    hasCards(active) ? tray(active, preview?.fields[draft.active]) : showsCards(draft) && el("small", words.tapCards),
    melded && melded.options.length > 0 && (draft.active === "melded" || isAsking(preview)) && question(melded, editor),
    el("p#summary", preview?.summary),
  ];
}

/**
 * @param {Draft} draft
 * @param {Preview | null} preview
 * @param {Editor} editor
 */
export function entryKeys(draft, preview, editor) {
  const label = offersNothingMelded(draft) ? words.nothingMelded
    : emptyField(draft) && Object.keys(draft.fields).length > 1 ? words.next
    : preview?.doubt ? words.sendAnyway : words.send;
  const swap = () => editor.edit(() => (memory.byCards = !memory.byCards));
  const type = (/** @type {string} */ key) => () => editor.edit(current => typeKey(current, key));
  const erase = button("#erase.tonal", type("\b"), icon("backspace", words.erase));
  if (showsCards(draft)) {
    const tap = (/** @type {string} */ rank) => () => editor.edit(current => tapCard(current, rank));
    const melds = draft.active === "melded";
    return el("div.keys.ranks",
      ...ranks.map(rank => button(`#rank${rank}`, tap(rank), rank)),
      button("#rankX", tap("X"), icon("star", words.joker)), erase,
      button(melds ? "#swap.tonal.word" : "#swap.tonal.word.wide", swap, "123"),
      melds && button("#nextMeld.tonal.word.wide", () => editor.edit(startMeld), words.nextMeld),
      button(melds ? "#advance.primary.word.wide" : "#advance.primary.word.wider", editor.advance, label));
  }
  const digits = (/** @type {string} */ row) => [...row].map(digit => button(`#key${digit}`, type(digit), digit));
  const countsCards = draft.active !== "points";
  return el("div.keys",
    ...digits("123"), erase,
    ...digits("456"), button("#plus.tonal", type("+"), "+"),
    ...digits("789"), button("#minus.tonal", type("-"), "−"),
    countsCards && button("#swap.tonal.word", swap, words.cards),
    button(countsCards ? "#key0" : "#key0.wide", type("0"), "0"),
    button("#advance.primary.word.wide", editor.advance, label));
}
