// Putting enemies together, for a GM's fight or for the lab. They are kept in `state.squads`.

import { h } from "./dom.js";
import { attempt, bind, button, field, radios, stepButton } from "./ui.js";

const SIDES = [{ value: null, label: "Nobody" }, { value: "heroes", label: "The heroes" }, { value: "enemies", label: "The enemies" }];

export const squadsOf = (state) =>
  state.squads.map(({ name, count, dl, hp, damage }) => ({ name: name.trim() || "Enemy", count, dl: Number(dl), hp: Number(hp), damage: Number(damage) }));

export const surprise = (state) => radios("Who is surprised?", state, "surprised", SIDES, { look: "pills" });

export function squadEditor(state, bestiary) {
  function add({ name, dl, hp, damage }, own) {
    const same = !own && state.squads.find((squad) => squad.name === name);
    if (same) same.count += 1;
    else state.squads.push({ name, dl, hp, damage, count: 1, own });
  }

  function row(squad) {
    const number = (label, name, min, max) => field(label, h("input", { ...bind(squad, name), type: "number", min, max, required: true }));
    const fewer = () => (squad.count > 1 ? (squad.count -= 1) : (state.squads = state.squads.filter((other) => other !== squad)));
    const name = squad.own ? field("Name", h("input", { ...bind(squad, "name"), required: true, maxlength: 40 })) : h("span.name", squad.name);
    const count = h("span.stepper", stepButton(`Fewer ${squad.name}`, "#minus", fewer), h("output", squad.count), stepButton(`More ${squad.name}`, "#plus", () => (squad.count += 1)));
    return h("li.squad", { key: squad.own ? null : squad.name }, name, count, number("DL", "dl", 2, 6), number("HP", "hp", 1, 50), number("Damage", "damage", 1, 5));
  }

  return [
    h(
      "fieldset",
      h("legend.label", "Add from the bestiary"),
      h(
        "div.chips",
        bestiary.map((enemy) => button(enemy.name, null, { look: "small", icon: "#plus", title: enemy.about, onclick: () => attempt(() => add(enemy)) })),
        button("Make one up", () => add({ name: "", dl: 4, hp: 4, damage: 1 }, true), { look: "small", icon: "#sparkles" }),
      ),
    ),
    h("ul.stack", state.squads.map(row)),
  ];
}
