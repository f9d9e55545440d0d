// This device's seat at a table: its live view, and the commands that it sends.

import { Refusal, ask, events, request, streaming } from "./api.js";
import { redraw } from "./dom.js";
import { dispatch, openOutbox, outbox } from "./outbox.js";
import { site } from "./site.js";
import { SILENCE_MS, followSocket } from "./socket.js";
import { announce, attempt, keptDraft, listing, notify } from "./ui.js";

const SOCKET_AGAIN_MS = 300000;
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
  justActed: () => outbox.commands().length > 0 || performance.now() < outbox.emptiedAt + 1000,
  /** Called with each new view, to draw it. */
  onView: () => redraw(),
};

export const member = (name) => seat.view.party.find((each) => each.sheet.name === name);
export const attributeName = (key) => seat.view.wording.attributes[key];
export const money = (amount) => `${amount} ${amount === 1 ? seat.view.wording.currency.replace(/([^su])s$/, "$1") : seat.view.wording.currency}`;
export const mine = () => seat.view.party.filter((each) => each.yours);
export const standingHeroes = () => (seat.view.fight?.order.filter((each) => !each.enemy) ?? seat.view.party.map((each) => each.sheet)).filter((each) => each.hp).map((each) => each.name);
/** Whatever could change the chance of a roll. */
export const circumstances = () => [seat.view.fight, seat.view.party.map((each) => each.sheet), seat.view.conditions, seat.view.ideas, seat.view.scene];
export const seatPlace = () => ({ base: `/games/${seat.game}`, token: seat.token, query: seat.previewing === null ? "" : `?as=${seat.previewing}` });
export const get = (path) => ask("GET", `/games/${seat.game}${path}`, seat.token);
export const post = (path, body) => ask("POST", `/games/${seat.game}${path}`, seat.token, body);

let settledAt = 0;

export const settled = () => performance.now() >= settledAt;

function enqueue(command, then, typed) {
  if (seat.previewing !== null) throw new Refusal("preview", "This is only a look at what they see.");
  return dispatch({ command, then, decision: seat.view.decision }, typed);
}

/** Send a command, with any rulings that stand or fall with it. The same again, while it is on its way, is a slip. */
export async function send(command, ...then) {
  if (outbox.commands().some((other) => JSON.stringify(other) === JSON.stringify(command))) throw new Refusal("busy", "");
  await enqueue(command, then);
}

/** Send a command that may be meant several times running. */
export const sendEach = (command) => enqueue(command, []);

/** Send what is in a box of a kept draft. The box is free at once, and gets its words back if they are refused. */
export function sendTyped(draft, field, command) {
  const text = keptDraft(draft)[field];
  const done = enqueue(command, [], { draft, field, text });
  keptDraft(draft)[field] = "";
  attempt(() => done);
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
  const lost = before?.you.heroes.filter((name) => !view.you.heroes.includes(name) && member(name)) ?? [];
  if (lost.length > 0 && !view.host) notify(`You are no longer playing ${listing(lost)}.`);
  // A new edition comes with only its recent part.
  if (!follows && story.start > 0) listen();
}

let listening = null;
let socketHasWorked = false;
let socketAgainAt = 0;

function hear(view) {
  setConnected(true);
  if (view) receive(view);
}

async function followStream(path, controller) {
  let watchdog = setTimeout(() => controller.abort(), SILENCE_MS);
  try {
    const response = await request("GET", path, seat.token, { signal: controller.signal });
    streaming.now = true;
    // The server is there, so something on the way passes no socket. Trying one each time could keep the page waiting.
    if (!socketHasWorked && performance.now() >= socketAgainAt) socketAgainAt = performance.now() + SOCKET_AGAIN_MS;
    for await (const [, view] of events(response)) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => controller.abort(), SILENCE_MS);
      hear(view);
    }
  } finally {
    streaming.now = false;
    clearTimeout(watchdog);
  }
}

/** By socket if it can. A browser does not say why one was refused, so that too is left to the stream. */
async function listenOnce(controller) {
  const query = new URLSearchParams(seat.previewing === null ? {} : { as: seat.previewing });
  query.set("after", 0 in seat.lines ? seat.lines.length : 0);
  if (seat.view) query.set("edition", seat.view.story.edition);
  const trySocket = !site.published && performance.now() >= socketAgainAt;
  const { worked, silent } = trySocket ? await followSocket(`/games/${seat.game}/socket?${query}`, seat.token, controller.signal, hear).catch(() => ({})) : {};
  if (!worked) return followStream(`/games/${seat.game}/stream?${query}`, controller);
  socketHasWorked = true;
  if (silent) setConnected(false);
}

function setConnected(connected) {
  if (seat.connected === connected) return;
  seat.connected = connected;
  redraw();
}

/** Follow the table until something else takes over. A hidden tab lets go, so that the table sees who is away. */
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

export function sitDown(game, token, previewing = null) {
  Object.assign(seat, { game, token, previewing });
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("offline", listen);
  addEventListener("pageshow", (event) => event.persisted && listen());
  if (previewing === null) openOutbox(game, token);
  listen();
}
