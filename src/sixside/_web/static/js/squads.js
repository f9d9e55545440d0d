// Putting enemies together, for a GM's fight or for the lab. They are kept in `state.squads`.

import { h } from "./dom.js";
import { attempt, bind, button, capital, field, radios, stepButton } from "./ui.js";

const SIDES = [{ value: null, label: "Nobody" }, { value: "heroes", label: "The heroes" }, { value: "enemies", label: "The enemies" }];

export const squadsOf = (state) =>
  state.squads.map(({ name, count, dl, hp, damage }) => ({ name: name.trim() || "Enemy", count, dl: Number(dl), hp: Number(hp), damage: Number(damage) }));

export const surprise = (state) => radios("Who is surprised?", state, "surprised", SIDES, { look: "pills" });

const HABITS = { weakest: "picks on the weakest", strongest: "picks on the strongest", casters: "picks on casters" };
const numbers = ({ dl, hp, damage }) => `DL ${dl} · ${hp} HP${damage > 1 ? ` · hits for ${damage}` : ""}`;
const ways = ({ inflicts, habit, coward, powers = [] } = {}) => capital([inflicts && `leaves heroes ${inflicts}`, ...powers.map((power) => power.name), HABITS[habit], coward && "a coward"].filter(Boolean).join(", "));

// What is typed into the search is no part of the question, so it stays out of `state` and the lab's address.
const searches = new WeakMap();

function picker(state, bestiary, add) {
  if (!searches.has(state)) searches.set(state, { find: "" });
  const search = searches.get(state);
  const holds = (text) => text.toLowerCase().includes(search.find.trim().toLowerCase());
  const sorted = [...bestiary].sort((a, b) => holds(b.name) - holds(a.name) || a.name.localeCompare(b.name));
  const found = sorted.filter((enemy) => holds(`${enemy.name} ${numbers(enemy)} ${ways(enemy)} ${enemy.about}`));

  /** Enter would otherwise send the form, and start the fight. */
  function onkeydown(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (search.find.trim() && found.length) attempt(() => (add(found[0]), (search.find = "")));
  }

  function entry(enemy) {
    const count = state.squads.find((squad) => !squad.own && squad.name === enemy.name)?.count;
    const title = [enemy.about, ways(enemy)].filter(Boolean).join("\n");
    return h("button", { type: "button", key: enemy.id, class: count && "chosen", title, onclick: () => attempt(() => add(enemy)) }, h("span.name", enemy.name, count && ` ×${count}`), h("span.hint", numbers(enemy)));
  }

  return h(
    "fieldset.bestiary",
    h("legend.label", "Add from the bestiary"),
    h(
      "div.row",
      h("input", { ...bind(search, "find"), type: "search", "aria-label": "Find an enemy", placeholder: `Search all ${bestiary.length}`, onkeydown }),
      button("Make one up", () => add({ name: "", dl: 4, hp: 4, damage: 1 }, true), { look: "small", icon: "#sparkles" }),
    ),
    h("div.kinds", found.length ? found.map(entry) : h("p.hint", "No enemy matches that.")),
  );
}

export function squadEditor(state, bestiary) {
  function add({ name, dl, hp, damage }, own) {
    const same = !own && state.squads.find((squad) => squad.name === name);
    if (same) same.count += 1;
    else state.squads.push({ name, dl, hp, damage, count: 1, own });
  }

  function row(squad) {
    const number = (label, name, min, max) => field(label, h("input", { ...bind(squad, name), type: "number", min, max, required: true }));
    const fewer = () => (squad.count > 1 ? (squad.count -= 1) : (state.squads = state.squads.filter((other) => other !== squad)));
    const name = squad.own ? field("Name", h("input", { ...bind(squad, "name"), required: true, maxlength: 40 })) : h("span.words", h("span.name", squad.name), h("span.hint", ways(bestiary.find((enemy) => enemy.name === squad.name))));
    const count = h("span.stepper", stepButton(`Fewer ${squad.name}`, "#minus", fewer), h("output", squad.count), stepButton(`More ${squad.name}`, "#plus", () => (squad.count += 1)));
    return h("li.squad", { key: squad.own ? null : squad.name }, name, count, number("DL", "dl", 2, 6), number("HP", "hp", 1, 50), number("Damage", "damage", 1, 5));
  }

  return [picker(state, bestiary, add), h("ul.stack", state.squads.map(row))];
}
