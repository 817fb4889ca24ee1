// Which drafts the phone keeps as the game moves on, or back. It has one for each seat and round that it has typed in.

import { hasUnsentTyping, newDraft } from "./draft.js";
import { memory } from "./memory.js";

/**
 * @param {State} state
 * @param {number} seat
 */
export const turnOf = (state, seat) =>
  seat === state.you?.seat ? state.turn : state.others.find(other => other.player.seat === seat)?.turn ?? null;

/**
 * @param {State} state
 * @param {Draft} draft
 */
const isCurrent = (state, draft) => draft.game === state.game && draft.round === turnOf(state, draft.seat)?.round;

/**
 * @param {State} state
 * @param {number} seat
 */
export const draftFor = (state, seat) => memory.drafts.find(draft => draft.seat === seat && isCurrent(state, draft));

/** @param {State} state */
export const openDraft = state => memory.drafts.find(draft => draft.open && isCurrent(state, draft));

/**
 * The seat's draft for this round, which is made if there is none. There can be none if the seat has no turn.
 * @param {State} state
 * @param {number} seat
 */
export function beginDraft(state, seat) {
  const turn = turnOf(state, seat);
  if (turn && !draftFor(state, seat)) memory.drafts.push(newDraft(state, seat, turn));
  return draftFor(state, seat);
}

/**
 * Drops the drafts whose round is over. One that an undo has taken from the host stays, to be checked and sent again.
 * @param {State} state
 * @returns {string} The name of the words that tell the player what does not count; empty if nothing was lost.
 */
export function fitDraftsTo(state) {
  const { you } = state;
  if (!you) {
    // The host drops what a phone has sent when it frees the seat.
    memory.drafts = memory.drafts.filter(draft => draft.stage !== "sent");
    return "";
  }
  let loss = "";
  memory.drafts = memory.drafts.filter(draft => {
    if (draft.seat < 0) draft.seat = you.seat;
    if (draft.stage === "sending") return true;
    const turn = isCurrent(state, draft) ? turnOf(state, draft.seat) : null;
    const isAhead = draft.game === state.game && state.round !== null && draft.round > state.round;
    if (!turn && !isAhead) {
      if (hasUnsentTyping(draft)) loss = "overtaken";
      return false;
    }
    if (draft.stage === "sent" && draft.attempt !== state.attempt && !turn?.sent) {
      // The turn itself offers the entry that the undone round was saved with.
      if (turn?.undone) return false;
      draft.stage = "typing";
      loss = "sentBeforeUndo";
    }
    draft.attempt = state.attempt;
    return true;
  });
  return loss;
}
