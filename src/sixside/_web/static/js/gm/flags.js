// What a written adventure remembers, for the GM to change.

import { h } from "../dom.js";
import { seat, send } from "../seat.js";
import { bind, field, openSheet, stepButton, toggle } from "../ui.js";
import { theBook } from "./book.js";

export async function setFlags() {
  const { flags } = await theBook();
  const state = { find: "" };
  function row(flag) {
    const value = seat.view.gm.counters[flag] ?? 0;
    const set = (to) => send({ type: "SetFlag", flag, value: to });
    return h(
      "li.between.flag",
      { key: flag },
      toggle(value === 0 || value === 1 ? flag : `${flag} = ${value}`, value !== 0, (on) => set(Number(on))),
      stepButton(`Take 1 from ${flag}`, "#minus", () => set(value - 1), value <= 0),
      stepButton(`Add 1 to ${flag}`, "#plus", () => set(value + 1)),
    );
  }
  const found = (flag) => flag.replaceAll("-", " ").includes(state.find.toLowerCase().replaceAll("-", " ").trim());
  const render = () =>
    seat.view.gm &&
    h(
      "div.stack",
      h("p.hint", flags.length ? "Options and passages open and close by these. Players see only what follows." : "This adventure has none."),
      flags.length > 8 && field("Find", h("input", { ...bind(state, "find"), type: "search" })),
      h("ul", flags.filter(found).map(row)),
    );
  openSheet("Flags and counters", render);
}
