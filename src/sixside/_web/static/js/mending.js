// Bringing an edited adventure into the game: pick its file, read what would change, and agree.

import { PATIENT, request } from "./api.js";
import { h, redraw } from "./dom.js";
import { seat } from "./seat.js";
import { attempt, bind, button, capital, closeSheet, field, openSheet, select } from "./ui.js";

const HEADINGS = { adventure: "The adventure", scene: "Scenes", enemy: "Enemies", item: "Items", clock: "Clocks", table: "Tables", skill: "Skills", deed: "Deeds", thing: "Things to look at" };

// Reading an adventure's pictures for the first time can take longer than a move.
const call = (method, path, body) => request(method, `/games/${seat.game}/mends${path}`, seat.token, { body, signal: PATIENT });
const listSources = async () => (await call("GET", "")).json();

function changeList(changes) {
  const row = ({ title, how, parts, here }) =>
    h("div", h("dt", title, " ", h("span.tag", how), here && [" ", h("span.tag", "the party is here")]), parts.length > 0 && h("dd", capital(parts.join("; "))));
  return Object.entries(HEADINGS).map(([kind, heading]) => {
    const theirs = changes.filter((change) => change.kind === kind);
    return theirs.length > 0 && [h("h3.label", heading), h("dl.notes", theirs.map(row))];
  });
}

export async function openMending() {
  let sources = await listSources();
  const state = { adventure: sources[0].id, preview: null, problem: null, sending: false };
  const path = () => `/${encodeURIComponent(state.adventure)}`;
  let looks = 0;

  async function look() {
    const mine = ++looks;
    Object.assign(state, { preview: null, problem: null });
    redraw();
    try {
      const preview = await (await call("GET", path())).json();
      if (mine === looks) state.preview = preview;
    } catch (refusal) {
      if (mine === looks) state.problem = refusal.message;
    }
    redraw();
  }

  /** A copy may have been made meanwhile. */
  async function lookAfresh() {
    sources = await listSources();
    if (!sources.some(({ id }) => id === state.adventure)) state.adventure = sources[0].id;
    await look();
  }

  async function bringIn() {
    state.sending = true;
    redraw();
    try {
      await call("POST", path(), { version: state.preview.version });
      closeSheet();
    } catch (refusal) {
      // After a lost answer the same version is sent again, and is applied once.
      if (refusal.kind !== "offline") await look();
      throw refusal;
    } finally {
      state.sending = false;
    }
  }

  function verdict() {
    const { preview, problem } = state;
    if (problem) return h("div.warning", problem.split("\n").map((line) => h("p", line)));
    if (!preview) return h("p.hint", "Comparing…");
    if (preview.changes.length === 0) return h("p", preview.refusal, " Edit it in the workshop, or choose your edited copy.");
    return preview.refusal ? h("p.warning", preview.refusal) : h("p", "Heroes, loot and flags stay, and Undo takes it back.");
  }

  const label = ({ id, title, own, broken }) => [id, `${title} (${own ? "this game's own" : id}${broken ? ", has mistakes" : ""})`];
  openSheet("Bring in an edited adventure", () => {
    const { preview, sending } = state;
    return h(
      "div.stack",
      field("Adventure", select(bind(state, "adventure", look), sources.map(label))),
      h("div.chips", h("a.button.small", { href: `/workshop${path()}`, target: "_blank" }, "Open in the workshop"), button("Compare again", lookAfresh, { look: "small" })),
      h("div.stack", { role: "status" }, verdict(), preview?.notes.map((note) => h("p.hint", note))),
      preview && changeList(preview.changes),
      h("div.buttons.pinned", button("Cancel", closeSheet), button("Bring it in", bringIn, { look: "primary", off: sending || !preview || Boolean(preview.refusal) })),
    );
  });
  attempt(look);
}
