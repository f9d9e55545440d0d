// Something to improvise with, at a tap.

import { h, redraw } from "../dom.js";
import { get, send, standingHeroes } from "../seat.js";
import { button, capital, iconButton, notes } from "../ui.js";

const KINDS = ["name", "character", "complication", "trap", "puzzle", "loot"];
const USES = { trap: "Spring it", loot: "Hand it over" };
let spark = null;

async function use() {
  const { text, check, item, reward } = spark;
  // Someone may have fallen, or come round, since the idea was drawn.
  const commands = [check && { type: "AskCheck", ...check, heroes: standingHeroes(), answers: false }, reward && { type: "Reward", ...reward }, item && { type: "GrantItem", ...item }];
  await send({ type: "Tell", text }, ...commands.filter(Boolean));
  // The GM still needs a puzzle's answer, or a character's want.
  spark = commands.some(Boolean) || !spark.secrets.length ? null : { ...spark, used: true };
}

export function sparkButtons() {
  const draw = (kind) => async () => {
    spark = { ...(await get(`/sparks/${kind}`)), kind };
    redraw();
    document.getElementById("spark").scrollIntoView({ block: "nearest" });
  };
  return h("fieldset", h("legend.label", "Need an idea?"), h("div.chips", KINDS.map((kind) => button(capital(kind), draw(kind), { look: "small" }))));
}

export function sparkCard() {
  const card =
    spark &&
    h(
      "div.card.hushed",
      h("div.between", h("p.blurb", spark.text), iconButton("Put the idea away", "#x", () => (spark = null))),
      notes(spark.secrets),
      spark.kind !== "name" && !spark.used && h("div", button(USES[spark.kind] ?? "Read it out", use, { look: "small primary" })),
    );
  return h("div.stack", { id: "spark", "aria-live": "polite" }, card);
}
