// Which screen is on show, and what a tap leads to.

import { board, heading, titleBar } from "./board.js";
import { button, el, fill, icon, words } from "./dom.js";
import { asSent, blankDraft, emptyField, isFilled, moveTo } from "./draft.js";
import { entryFields, entryKeys } from "./entry.js";
import { askAfresh, call, follow, hasEnded, pause } from "./link.js";
import { memory, remember } from "./memory.js";
import { nameActions, nameList } from "./names.js";

const previewDelayMs = 60;
const resendMs = 1000;

/** @type {State} */
let state;
/** @type {Preview | null} */
let preview = null;
let previewTimer = 0;
let notice = { text: "", bad: false };
let isDelivering = false;
let shownScreen = "";

/** The draft, if it is for the round that this phone is to play. */
function currentDraft() {
  const { draft } = memory;
  return draft?.game === state.game && draft.round === state.turn?.round ? draft : null;
}

/** @param {string} text */
function tell(text, bad = false) {
  notice = { text, bad };
  draw();
}

async function askPreview() {
  const asked = memory.draft && JSON.stringify(asSent(memory.draft));
  if (!asked) return;
  /** @type {(Preview & Reply) | null} */
  const reply = await call("preview", JSON.parse(asked));
  if (!memory.draft || asked !== JSON.stringify(asSent(memory.draft))) return;
  preview = reply?.error ? { fields: {}, summary: "", doubt: reply.error.message } : reply;
  draw();
}

/** @param {(draft: Draft) => void} change */
function edit(change) {
  if (!state.turn) return;
  if (!currentDraft()) {
    memory.draft = blankDraft(state.game, state.turn);
    preview = null;
  }
  const draft = /** @type {Draft} */ (memory.draft);
  const before = JSON.stringify(draft.fields);
  change(draft);
  if (JSON.stringify(draft.fields) !== before) draft.stage = "typing";
  clearTimeout(previewTimer);
  if (draft.open) previewTimer = setTimeout(askPreview, previewDelayMs);
  tell("");
}

/** Sends until the host answers. The host counts a repeat once. */
async function deliver() {
  if (isDelivering) return;
  isDelivering = true;
  while (memory.draft?.stage === "sending") {
    const { draft } = memory;
    const sent = JSON.stringify(asSent(draft));
    /** @type {Reply | null} */
    const reply = await call("entry", JSON.parse(sent));
    if (!reply) {
      tell(hasEnded() ? words.ended : words.sending, true);
      await pause(resendMs);
    } else if (draft.stage === "sending" && sent === JSON.stringify(asSent(draft))) {
      draft.stage = reply.error ? "typing" : "sent";
      draft.open = Boolean(reply.error);
      tell(reply.error?.message ?? reply.message ?? "", !reply.counts);
    }
  }
  isDelivering = false;
}

function advance() {
  edit(draft => {
    const empty = emptyField(draft);
    if (empty) moveTo(draft, empty);
    else Object.assign(draft, { stage: "sending", open: false });
  });
  deliver();
}

function openEntry() {
  edit(draft => {
    draft.open = true;
    moveTo(draft, draft.active);
  });
}

function goOut() {
  edit(draft => {
    draft.fields.hand = { sum: "0", groups: [{ ranks: [] }] };
    draft.open = true;
  });
  advance();
}

/** @param {number} seat */
async function sit(seat) {
  /** @type {Reply | null} */
  const reply = await call("seat", { game: state.game, seat });
  tell(reply ? reply.error?.message ?? "" : words.offline, true);
}

/** @param {boolean} watching */
function setWatching(watching) {
  memory.watching = watching;
  tell("");
}

function turnActions() {
  const { turn } = state;
  const draft = currentDraft();
  if (!state.you) return el("div.actions", button("#pick.tonal", () => setWatching(false), words.takeSeat));
  if (!turn) return null;
  if (turn.sent || draft?.stage === "sending") {
    const isSent = draft?.stage !== "sending";
    return el("div.actions",
      el("div.grow", el("span#sent", isSent && icon("check"), isSent ? turn.sent : words.onItsWay), isSent && el("small#waiting", turn.waiting)),
      button("#change.tonal", openEntry, words.change));
  }
  const isBegun = draft && Object.values(draft.fields).some(isFilled);
  return el("div.actions",
    !isBegun && turn.fields.some(field => field.name === "hand") && button("#wentOut.tonal", goOut, words.wentOut),
    button("#enter.primary", openEntry, isBegun ? words.goOn : words.enter));
}

function draw() {
  remember();
  const draft = currentDraft();
  const screen = [state.you?.seat, memory.watching, draft?.open === true, state.saved].join();
  if (screen !== shownScreen) document.getElementById("paper")?.scrollTo(0, 0);
  shownScreen = screen;
  if (state.turn && draft?.open) {
    const close = () => edit(current => (current.open = false));
    fill("head", titleBar(state, button("#close.plain", close, icon("close", words.close))));
    fill("paper", ...entryFields(state.turn, draft, preview, { edit, advance }));
    fill("foot", entryKeys(draft, preview, { edit, advance }));
  } else if (!state.you && !memory.watching) {
    fill("head", titleBar(state));
    fill("paper", ...nameList(state, draw));
    fill("foot", nameActions(sit, () => setWatching(true)));
  } else {
    fill("head", ...heading(state));
    fill("paper", ...board(state));
    fill("foot", state.saved && !state.turn?.sent && el("small#saved", state.saved), turnActions());
  }
  fill("notice", notice.text).className = notice.bad ? "bad" : "";
}

/** @param {State} news */
async function adopt(news) {
  const isFirst = !state;
  while (isFirst || news.language !== document.documentElement.lang) {
    const translated = await call("words");
    if (translated) {
      Object.assign(words, translated);
      break;
    }
    await pause(resendMs);
  }
  document.documentElement.lang = news.language;
  if (news.turn?.round !== state?.turn?.round && (!notice.bad || notice.text === words.overtaken)) notice.text = "";
  state = news;
  const { draft } = memory;
  // After an undo the draft is for a round to come, and waits for it.
  const isAhead = draft?.game === state.game && state.turn !== null && draft.round > state.turn.round;
  if (draft && draft.stage !== "sending" && state.you && !currentDraft() && !isAhead) {
    if (draft.stage === "typing" && Object.values(draft.fields).some(isFilled)) notice = { text: words.overtaken, bad: true };
    memory.draft = null;
  }
  draw();
  if (currentDraft()?.open) askPreview();
  deliver();
}

document.addEventListener("visibilitychange", () => document.hidden || askAfresh());
addEventListener("online", askAfresh);
follow(adopt, trouble => fill("trouble", words[trouble]));
