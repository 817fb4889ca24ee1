// What the player can do about the round: for their own seat, and for those who have no phone.

import { button, el, icon, words } from "./dom.js";
import { hasUnsentTyping } from "./draft.js";
import { draftFor } from "./drafts.js";
import { isOnItsWay } from "./outbox.js";

/**
 * @typedef {object} TurnActions
 * @property {(seat: number) => void} open
 * @property {() => void} goOut
 * @property {() => void} sendAgain
 */

/**
 * @param {State} state
 * @param {Player} you
 * @param {Turn} turn
 * @param {TurnActions} actions
 */
export function ownTurn(state, you, turn, actions) {
  const draft = draftFor(state, you.seat);
  const open = () => actions.open(you.seat);
  const change = button("#change.tonal", open, words.change);
  if (isOnItsWay(draft, turn)) return el("div.actions.status", el("span#sent", words.onItsWay), change);
  if (turn.sent) return el("div.actions.status", el("span#sent", icon("check"), turn.sent), change, el("small#waiting", turn.waiting));
  const isBegun = hasUnsentTyping(draft);
  if (turn.typed && !isBegun) return el("div.actions", change, button("#sendAgain.primary", actions.sendAgain, words.sendAgain));
  return el("div.actions",
    turn.fields.some(field => field.name === "hand") && button("#wentOut.tonal", actions.goOut, words.wentOut),
    button("#enter.primary", open, isBegun ? words.goOn : words.enter));
}

/**
 * @param {State} state
 * @param {TurnActions} actions
 */
export function othersTurns(state, actions) {
  const buttons = state.others.map(({ player, turn }) => {
    const status = isOnItsWay(draftFor(state, player.seat), turn) ? words.onItsWay : turn.sent;
    const enter = button(`#for${player.seat}`, () => actions.open(player.seat),
      icon(turn.sent ? "check" : "pencil"), el("span", player.shortName, status && el("small", status)));
    enter.setAttribute("aria-label", `${words.enterFor.replace("%1", () => player.name)}. ${status}`);
    return enter;
  });
  return buttons.length > 0 ? [el("small", words.noPhone), el("div.others", ...buttons)] : [];
}
