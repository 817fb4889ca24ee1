// Editing what is typed. It holds keys and cards, never their values: the host counts.

const longestSum = 40;

/** @returns {TypedField} */
const blankField = () => ({ sum: "", groups: [{ ranks: [] }] });

/**
 * @param {string} game
 * @param {Turn} turn
 * @returns {Draft}
 */
export function blankDraft(game, turn) {
  const fields = Object.fromEntries(turn.fields.map(field => [field.name, blankField()]));
  return { game, round: turn.round, fields, active: turn.fields[0].name, replacing: false, open: false, stage: "typing" };
}

/** @param {TypedField} field */
export const hasCards = field => field.groups.some(group => group.ranks.length > 0);

/** @param {TypedField} field */
export const isFilled = field => /\d/.test(field.sum) || hasCards(field);

/** @param {Draft} draft */
export const emptyField = draft => Object.keys(draft.fields).find(name => !isFilled(draft.fields[name]));

/**
 * @param {Draft} draft
 * @param {string} name
 */
export function moveTo(draft, name) {
  draft.active = name;
  draft.replacing = draft.fields[name].sum !== "";
}

/**
 * @param {Draft} draft
 * @param {string} key A digit, "+", "-" or "erase".
 */
export function typeKey(draft, key) {
  const kept = draft.replacing && key !== "+" ? "" : draft.fields[draft.active].sum;
  const term = kept.lastIndexOf("+") + 1;
  let sum = kept;
  if (key === "erase") sum = kept.slice(0, -1);
  else if (key === "-") sum = kept.slice(0, term) + (kept[term] === "-" ? kept.slice(term + 1) : "-" + kept.slice(term));
  else if (key !== "+" || /\d$/.test(kept)) sum = (kept + key).slice(0, longestSum);
  draft.fields[draft.active] = { ...blankField(), sum };
  draft.replacing = false;
}

/**
 * @param {Draft} draft
 * @param {string} key A rank, "next" for a new meld, or "erase".
 */
export function tapCard(draft, key) {
  const field = draft.fields[draft.active];
  const last = field.groups[field.groups.length - 1];
  field.sum = "";
  if (key === "next") {
    if (last.ranks.length > 0) field.groups.push({ ranks: [] });
    return;
  }
  delete last.chosen;
  if (key !== "erase") last.ranks.push(key);
  else if (!last.ranks.pop() && field.groups.length > 1) field.groups.pop();
}

/** @param {Draft} draft */
export function asSent({ game, round, fields }) {
  const cardsOf = (/** @type {TypedField} */ field) =>
    field.groups.map(group => group.ranks.join(" ") + (group.chosen === undefined ? "" : ` =${group.chosen}`)).join(" | ");
  const typed = Object.entries(fields).map(([name, field]) => [name, hasCards(field) ? { cards: cardsOf(field) } : { sum: field.sum }]);
  return { game, round, fields: Object.fromEntries(typed) };
}
