// A physical keyboard, while the keypad is open.

import { words } from "./dom.js";
import { tapCard, typeKey } from "./draft.js";
import { ranks, showsCards } from "./entry.js";

// On the card pad, a 1 waits for the 0 that makes it a ten.
let begunRank = "";

/**
 * @param {string} key
 * @param {Editor} editor
 */
function typeCard(key, editor) {
  const rank = begunRank + key.toUpperCase();
  begunRank = rank === "1" ? rank : "";
  if (ranks.includes(rank) || rank === "X") editor.edit(draft => tapCard(draft, rank));
  else if (!begunRank && rank !== " ") editor.refuse(words.notACard.replace("%1", () => rank));
}

/**
 * @param {KeyboardEvent} event
 * @param {Draft} draft
 * @param {Editor} editor
 */
export function takeKey(event, draft, editor) {
  const key = event.key === "Backspace" || event.key === "Delete" ? "\b" : event.key;
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const pressesButton = (key === "Enter" || key === " ") && document.activeElement?.matches("button:focus-visible");
  if (isShortcut || pressesButton || (key.length > 1 && key !== "Enter" && key !== "Escape")) return;
  event.preventDefault();
  // Otherwise Enter would press the button that was last clicked.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (key.length === 1 && key !== "\b" && showsCards(draft)) return typeCard(key, editor);
  begunRank = "";
  if (key === "Escape") editor.close();
  else if (key !== "Enter") editor.edit(current => typeKey(current, key));
  else if (!event.repeat) editor.advance();
}
