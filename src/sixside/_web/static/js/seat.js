// This device's seat at a table: its live view, and the commands that it sends.

import { Refusal, ask, events, request } from "./api.js";
import { redraw } from "./dom.js";
import { announce } from "./ui.js";

const SILENCE_MS = 12000;
// A tap this soon after the choices changed was meant for the old ones, or is the second half of a double tap.
const SETTLE_MS = 300;

export const seat = {
  game: null,
  token: null,
  previewing: null,
  view: null,
  /** Lines by number. Those from `freshFrom` on arrived with the last update. */
  lines: [],
  freshFrom: Infinity,
  connected: true,
  /** Why there is no coming back, once that is so. */
  gone: null,
  justActed: () => sending || performance.now() < actedAt + 1000,
  /** Called with each new view, to draw it. */
  onView: () => redraw(),
};

export const member = (name) => seat.view.party.find((each) => each.sheet.name === name);
export const mine = () => seat.view.party.filter((each) => each.yours);
export const get = (path) => ask("GET", `/games/${seat.game}${path}`, seat.token);
export const post = (path, body) => ask("POST", `/games/${seat.game}${path}`, seat.token, body);

let sending = false;
let actedAt = -Infinity;
let settledAt = 0;

export const settled = () => performance.now() >= settledAt;

/** Send a command. With `then`, more follow it, each once the one before has been taken. */
export async function send(command, ...then) {
  if (seat.previewing !== null) throw new Refusal("preview", "This is only a look at what they see.");
  if (sending) throw new Refusal("busy", "");
  sending = true;
  try {
    let decision = seat.view.decision;
    for (const each of [command, ...then]) {
      const headers = then.length ? {} : { Prefer: "return=minimal" };
      const path = `/games/${seat.game}/commands`;
      const response = await request("POST", path, seat.token, { body: { command: each, decision }, headers });
      if (then.length) decision = (await response.json()).decision;
    }
  } finally {
    sending = false;
    actedAt = performance.now();
  }
}

function receive(view) {
  const { story } = view;
  const before = seat.view;
  const follows = before?.story.edition === story.edition && story.start === seat.lines.length;
  if (!follows) seat.lines = [];
  story.lines.forEach((line, at) => (seat.lines[story.start + at] = line));
  const grew = follows && story.lines.length > 0;
  if (grew || !follows) seat.freshFrom = follows ? story.start : Infinity;
  seat.view = view;
  if (before && grew && (view.prompt !== before.prompt || story.scene !== before.story.scene || seat.justActed())) settledAt = performance.now() + SETTLE_MS;
  if (grew) story.lines.forEach((line) => announce(line.text));
  if (before && view.prompt !== before.prompt) announce(view.prompt);
  if (before && view.your_move && !before.your_move && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
  seat.onView(before, grew);
}

let listening = null;
let fromTheStart = false;

async function listenOnce(controller) {
  const query = new URLSearchParams(seat.previewing === null ? {} : { as: seat.previewing });
  if (seat.view) query.set("after", fromTheStart ? 0 : seat.lines.length), query.set("edition", seat.view.story.edition);
  fromTheStart = false;
  let watchdog = setTimeout(() => controller.abort(), SILENCE_MS);
  try {
    const response = await request("GET", `/games/${seat.game}/stream?${query}`, seat.token, { signal: controller.signal });
    for await (const [, view] of events(response)) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => controller.abort(), SILENCE_MS);
      setConnected(true);
      if (view) receive(view);
    }
  } finally {
    clearTimeout(watchdog);
  }
}

function setConnected(connected) {
  if (seat.connected === connected) return;
  seat.connected = connected;
  redraw();
}

/** Follow the table until something else takes over. A hidden tab lets go, as browsers allow only six streams. */
async function listen() {
  listening?.abort();
  let controller = (listening = new AbortController());
  for (let failures = 0; listening === controller && !(document.hidden && seat.view) && !seat.gone; ) {
    try {
      await listenOnce((controller = listening = new AbortController()));
      failures = 0;
    } catch (error) {
      if (listening !== controller) return;
      if (["unknown", "not_found", "damaged", "illegal"].includes(error.kind)) seat.gone = error;
      failures += 1;
      seat.connected = false;
      redraw();
    }
    await new Promise((resolve) => setTimeout(resolve, Math.min(100 + failures * 400, 2500)));
  }
}

export function loadWholeStory() {
  fromTheStart = true;
  listen();
}

export function sitDown(game, token, previewing = null) {
  Object.assign(seat, { game, token, previewing });
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("offline", listen);
  addEventListener("pageshow", (event) => event.persisted && listen());
  listen();
}
