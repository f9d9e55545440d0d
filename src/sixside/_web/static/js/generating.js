// A fresh adventure at a tap.

import { PATIENT, ask, request } from "./api.js";
import { h, redraw } from "./dom.js";
import { printAdventure } from "./printing.js";
import { availableHeroes, heroChoices, hostTable, playNow } from "./setup.js";
import { bind, button, capital, field, form, keptDraft, openSheet, radios, select, submit } from "./ui.js";
import { answered, requestId } from "./requests.js";

const LEVELS = [1, 2, 3, 4, 5].map((level) => [String(level), String(level)]);
const state = keptDraft("generating", { shape: "", theme: "", length: "medium", level: "1", picked: [] });

/** A new adventure, and what can be done with it. `party` are the heroes that it was made for, and `notes` any more to say. */
export function presentAdventure(key, { id, title, about, level, author }, catalogue, roster, party, notes) {
  const chosen = { adventure: id, picked: party };
  const hosted = { adventure: id, party: party.length ? party : catalogue.ready_made.map((hero) => hero.name), saved: party.filter((name) => roster.some((hero) => hero.name === name)) };
  openSheet(title, () =>
    h(
      "div.stack",
      author && h("p.name", `By ${author}`),
      about && h("p.lead", about),
      h("p.hint", `For level ${level}. It is saved among your adventures.`),
      h("div.chips", h("a.button.small", { href: `/workshop/${encodeURIComponent(id)}` }, "Read or edit it"), button("Print it", () => printAdventure(id), { look: "small" })),
      notes,
      h("div.buttons.pinned", button("Host a table", () => hostTable(key, catalogue, hosted)), button("Play it", () => playNow(key, catalogue, roster, chosen), { look: "primary", icon: "#play" })),
    ),
  );
}

/** `then` is called once there is a new file. */
export async function openGenerator(key, then) {
  const [shop, known, roster] = await Promise.all(["/workshop", "/catalogue", "/roster"].map((path) => ask("GET", path, key)));
  const heroes = availableHeroes(known, roster);
  state.picked = state.picked.filter((name) => heroes.some((hero) => hero.name === name));
  let busy = false;

  async function generate() {
    busy = true;
    redraw();
    try {
      const order = { shape: state.shape || null, theme: state.theme || null, length: state.length, level: Number(state.level), heroes: state.picked };
      const what = `generate:${JSON.stringify(order)}`;
      const body = { ...order, request_id: requestId(what) };
      const { id } = await (await request("POST", "/workshop/generate", key, { body, signal: PATIENT })).json();
      const catalogue = await ask("GET", "/catalogue", key);
      await then?.();
      presentAdventure(key, catalogue.adventures.find((each) => each.id === id), catalogue, roster, order.heroes);
      answered(what);
    } finally {
      busy = false;
    }
  }

  const render = () =>
    form(
      ".stack",
      generate,
      field("Kind", select(bind(state, "shape"), [["", "Surprise me"], ...shop.shapes.map((shape) => [shape, `A ${shape}`])])),
      h("div.fields", field("Setting", select(bind(state, "theme"), [["", "Surprise me"], ...Object.entries(shop.themes)])), field("Level", select(bind(state, "level"), LEVELS))),
      radios("Length", state, "length", shop.lengths.map((value) => ({ value, label: capital(value) })), { look: "pills" }),
      h("details", h("summary", state.picked.length ? `Sized for a party of ${state.picked.length}` : "Sized for the ready-made four"), heroChoices("Who will play it?", heroes, state)),
      busy && h("p.hint", { role: "status" }, "Drawing the map and sizing the fights… ", h("span.late", "The first time after installing, this takes about half a minute.")),
      h("div.buttons.pinned", submit("Generate", { icon: "#dices", off: busy })),
    );
  openSheet("Generate an adventure", render, "wide");
}
