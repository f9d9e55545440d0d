// Commands on their way to the table. Each has an id, so it can be sent until it is answered and still be done once.

import { Refusal, randomId, request } from "./api.js";
import { redraw } from "./dom.js";
import { sendOnSocket } from "./socket.js";
import { keptDraft, notify } from "./ui.js";

const RETRY_MS = 700;
const kept = keptDraft("outbox", { letters: [] });
const senders = new Map();
let table = null;
let delivering = false;

export const outbox = {
  /** Why the first command has not got through yet, once a try has failed. */
  problem: null,
  emptiedAt: Number.NEGATIVE_INFINITY,
  commands: () => kept.letters.map((letter) => letter.order.command),
};

/** Resolves once it has been done. `typed` is where its words came from, as `{draft, field, text}`. */
export function dispatch(order, typed) {
  const letter = { order: { ...order, request_id: randomId() }, typed };
  kept.letters.push(letter);
  const answered = new Promise((resolve, reject) => senders.set(letter, { resolve, reject }));
  deliver();
  return answered;
}

/** It starts on whatever a reload interrupted. */
export function openOutbox(game, token) {
  table = { path: `/games/${game}/commands`, token };
  deliver();
}

async function deliver() {
  if (delivering) return;
  delivering = true;
  while (kept.letters.length > 0) {
    const [letter] = kept.letters;
    redraw();
    const refusal = await refusalOf(letter.order);
    outbox.problem = refusal?.kind === "offline" ? refusal.message : null;
    if (outbox.problem) {
      redraw();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else {
      kept.letters.shift();
      outbox.emptiedAt = performance.now();
      answer(letter, refusal);
    }
  }
  delivering = false;
  redraw();
}

async function refusalOf(body) {
  try {
    if (!(await sendOnSocket(body))) await request("POST", table.path, table.token, { body, headers: { Prefer: "return=minimal" } });
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function answer(letter, refusal) {
  const sender = senders.get(letter) ?? { resolve: () => {}, reject: () => notify(refusal.message) };
  senders.delete(letter);
  if (!refusal) return sender.resolve();
  if (letter.typed) {
    const { draft, field, text } = letter.typed;
    const box = keptDraft(draft);
    box[field] = [text, box[field]].filter(Boolean).join(" ");
  }
  sender.reject(refusal);
}
