// Entries on their way to the host. Each is sent until the host answers, and the host counts a repeat once.

import { words } from "./dom.js";
import { asSent } from "./draft.js";
import { call, hasEnded, pause, retryMs } from "./link.js";
import { memory } from "./memory.js";

const newsDelayMs = 1000;
let isDelivering = false;
let answeredAt = 0;

/**
 * An entry is still on its way just after the host has answered, since the news that shows it comes a moment later.
 * @param {Draft | undefined} draft
 * @param {Turn} turn
 */
export const isOnItsWay = (draft, turn) =>
  draft?.stage === "sending" || (draft?.stage === "sent" && !turn.sent && !turn.undone && Date.now() - answeredAt < newsDelayMs);

/**
 * Numbers the entry, so that the host can tell a delayed request from the correction that was sent after it.
 * @param {Draft} draft
 */
export function post(draft) {
  // The clock keeps the numbers of two tabs in order, and the count keeps them rising if the clock is set back.
  memory.sequence = Math.max(Date.now(), memory.sequence + 1);
  Object.assign(draft, { stage: "sending", open: false, sequence: memory.sequence });
}

/** @param {(text: string, bad: boolean) => void} tell */
export async function deliver(tell) {
  if (isDelivering) return;
  isDelivering = true;
  for (let draft; (draft = memory.drafts.find(({ stage }) => stage === "sending")); ) {
    const { attempt, sequence } = draft;
    /** @type {Reply | null} */
    const reply = await call("entry", { ...asSent(draft), attempt, sequence });
    if (!reply) {
      tell(hasEnded() ? words.ended : words.sending, true);
      await pause(retryMs);
    } else if (draft.stage === "sending" && draft.sequence === sequence) {
      draft.stage = reply.error || reply.outcome === "undone" ? "typing" : "sent";
      answeredAt = Date.now();
      if (reply.error) draft.open = true;
      tell(reply.error?.message ?? reply.message ?? "", !reply.counts);
    }
  }
  isDelivering = false;
}
