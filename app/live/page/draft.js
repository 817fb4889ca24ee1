// These functions edit one entry. A draft holds keys and cards but never their values, since the host does the counting.

import { finishedSum, flawOf, withKeyTyped } from "./typing.js";

// Beside cards, a field's sum goes on from what they count, as in "+5". This stands in for that number.
const counted = "1";

/**
 * @param {string} [sum]
 * @returns {TypedField}
 */
export const fieldWith = (sum = "") => ({ sum, groups: [{ ranks: [] }] });

/**
 * @param {SentField} [sent]
 * @returns {TypedField}
 */
function fieldFrom(sent) {
  if (!sent?.cards) return fieldWith(sent?.sum);
  const groups = sent.cards.split("|").map(group => {
    const [ranks, chosen] = group.split("=");
    return { ranks: ranks.split(" ").filter(Boolean), chosen: chosen ? Number(chosen) : undefined };
  });
  return { sum: "", groups };
}

/**
 * A new draft starts from the entry that the host has, or had before an undo.
 * @param {State} state
 * @param {number} seat
 * @param {Turn} turn
 * @returns {Draft}
 */
export function newDraft({ game, attempt }, seat, turn) {
  const fields = Object.fromEntries(turn.fields.map(({ name }) => [name, fieldFrom(turn.typed?.[name])]));
  const stage = turn.typed ? "sent" : "typing";
  return { game, attempt, seat, round: turn.round, fields, active: turn.fields[0].name, replacing: false, open: false, stage };
}

/** @param {TypedField} field */
export const hasCards = field => field.groups.some(group => group.ranks.length > 0);

/** @param {TypedField} field */
export const isFilled = field => finishedSum(field.sum) !== "" || hasCards(field);

/** @param {Draft | undefined} draft */
export const hasUnsentTyping = draft => draft?.stage === "typing" && Object.values(draft.fields).some(isFilled);

/** @param {Draft} draft */
export const emptyField = draft => Object.keys(draft.fields).find(name => !isFilled(draft.fields[name]));

/** @param {TypedField} field */
export const flawIn = field => flawOf(hasCards(field) ? counted + field.sum : field.sum);

/**
 * @param {Draft} draft
 * @param {string} name
 */
export function moveTo(draft, name) {
  draft.active = name;
  draft.replacing = draft.fields[name].sum !== "" && !hasCards(draft.fields[name]);
}

/**
 * Only a digit, which starts a new number, takes the place of counted cards.
 * @param {Draft} draft
 * @param {string} key One character; "\b" is Delete.
 */
export function typeKey(draft, key) {
  const field = draft.fields[draft.active];
  if (!hasCards(field) || (field.sum === "" && /\d/.test(key))) {
    const sum = withKeyTyped(field.sum, key, draft.active === "points", draft.replacing);
    if (key === " " && sum === field.sum) return;
    draft.fields[draft.active] = fieldWith(sum);
  } else if (key === "\b" && field.sum === "") {
    eraseCard(field);
  } else {
    const sum = withKeyTyped(counted + field.sum, key, false, false);
    if (sum.startsWith(counted)) field.sum = sum.slice(counted.length);
  }
  draft.replacing = false;
}

/** @param {TypedField} field */
function eraseCard(field) {
  const last = field.groups[field.groups.length - 1];
  delete last.chosen;
  if (!last.ranks.pop() && field.groups.length > 1) field.groups.pop();
}

/**
 * A first card takes the place of a typed number, unless that ends in a plus.
 * @param {Draft} draft
 * @param {string} rank
 */
export function tapCard(draft, rank) {
  const field = draft.fields[draft.active];
  if (!hasCards(field)) field.sum = field.sum.endsWith("+") ? "+" + field.sum : "";
  const last = field.groups[field.groups.length - 1];
  delete last.chosen;
  last.ranks.push(rank);
  draft.replacing = false;
}

/** @param {Draft} draft */
export function startMeld(draft) {
  const { groups } = draft.fields[draft.active];
  if (draft.active === "melded" && groups[groups.length - 1].ranks.length > 0) groups.push({ ranks: [] });
}

/**
 * @param {TypedField} field
 * @returns {SentField}
 */
function sentField(field) {
  if (!hasCards(field)) return { sum: finishedSum(field.sum) };
  const cards = field.groups.map(({ ranks, chosen }) => ranks.join(" ") + (chosen === undefined ? "" : ` =${chosen}`)).join(" | ");
  return { cards, more: field.sum === "-" ? "" : finishedSum(counted + field.sum).slice(counted.length) };
}

/** @param {Draft} draft */
export function asSent({ game, round, seat, fields }) {
  const typed = Object.entries(fields).map(([name, field]) => [name, sentField(field)]);
  return { game, round, for: seat, fields: Object.fromEntries(typed) };
}
