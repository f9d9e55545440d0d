// Putting a fight together, and running its enemies.

import { h } from "../dom.js";
import { seat, send } from "../seat.js";
import { attempt, bind, button, closeSheet, field, form, iconButton, openSheet, radios, stepButton, submit, toggle } from "../ui.js";
import { theBook } from "./book.js";

export async function bringEnemies() {
  const { enemies } = await theBook();
  const state = { surprised: null, hidden: false, squads: [] };
  let made = 0;

  function add({ name, dl, hp, damage }, own) {
    const same = !own && state.squads.find((squad) => squad.name === name);
    if (same) same.count += 1;
    else state.squads.push({ key: ++made, name, dl, hp, damage, count: 1, own });
  }

  function squadRow(squad) {
    const number = (label, name, min, max) => field(label, h("input", { ...bind(squad, name), type: "number", min, max, required: true }));
    const fewer = () => (squad.count > 1 ? (squad.count -= 1) : (state.squads = state.squads.filter((other) => other !== squad)));
    const name = squad.own ? field("Name", h("input", { ...bind(squad, "name"), required: true, maxlength: 40 })) : h("span.name", squad.name);
    const count = h("span.stepper", stepButton(`Fewer ${squad.name}`, "#minus", fewer), h("output", squad.count), stepButton(`More ${squad.name}`, "#plus", () => (squad.count += 1)));
    return h("li.squad", { key: squad.key }, name, count, number("DL", "dl", 2, 6), number("HP", "hp", 1, 50), number("Damage", "damage", 1, 5));
  }

  async function bring() {
    const squads = state.squads.map(({ name, count, dl, hp, damage }) => ({ name, count, dl: Number(dl), hp: Number(hp), damage: Number(damage) }));
    await send({ type: "BringEnemies", squads, surprised: state.surprised, hidden: state.hidden });
    closeSheet();
  }

  const sides = [{ value: null, label: "Nobody" }, { value: "heroes", label: "The heroes" }, { value: "enemies", label: "The enemies" }];
  const render = () =>
    form(
      ".stack",
      bring,
      h(
        "fieldset",
        h("legend.label", "Add from the bestiary"),
        h(
          "div.chips",
          enemies.map((enemy) => button(enemy.name, null, { look: "small", icon: "#plus", title: enemy.about, onclick: () => attempt(() => add(enemy)) })),
          button("Make one up", () => add({ name: "", dl: 4, hp: 4, damage: 1 }, true), { look: "small", icon: "#sparkles" }),
        ),
      ),
      h("ul.stack", state.squads.map(squadRow)),
      toggle("Keep them hidden for now", state.hidden, (on) => (state.hidden = on), "Players see nothing until you reveal them."),
      !seat.view.fight && !state.hidden && radios("Who is surprised?", state, "surprised", sides, { look: "pills" }),
      h("div.buttons.pinned", submit(state.hidden ? "Hide them" : seat.view.fight ? "Send them in" : "Roll initiative", { icon: "#swords", off: !state.squads.length })),
    );
  openSheet(seat.view.fight ? "Reinforcements" : "Start a fight", render, "wide");
}

export function enemyTurn() {
  const { gm, fight } = seat.view;
  if (!gm.enemy_turn) return null;
  const act = (label, how, look = "small") => button(label, () => send({ type: "EnemyActs", ...how }), { look, key: label });
  const targets = fight.order.filter((each) => !each.enemy && each.hp);
  return h("div.card.urgent", h("p.name", `What does ${fight.turn} do?`), h("div.chips", targets.map(({ name, hp }) => act(`Attack ${name} (${hp} HP)`, { target: name }, "small primary")), act("As it likes", {}), act("Run away", { flees: true })));
}

export function hiddenEnemies() {
  const row = ({ name, about, count }) =>
    h(
      "div.between",
      { key: `${name} ${about}` },
      h("span.words", h("span.name", `${name}${count > 1 ? ` ×${count}` : ""}`), h("span.hint", `Hidden · ${about}`)),
      button(seat.view.fight ? "Reveal" : "Ambush!", () => send({ type: "Reveal", name }), { look: "small", icon: "#eye" }),
      iconButton(`Dismiss ${name}`, "#x", () => send({ type: "Reveal", name, dismiss: true })),
    );
  return seat.view.gm.hidden.length > 0 && h("div.card.hushed", seat.view.gm.hidden.map(row));
}

export function endFight() {
  const verdict = (label, value) => button(label, async () => (await send({ type: "EndFight", verdict: value }), closeSheet()), { look: "row" });
  openSheet("How does the fight end?", () => seat.view.fight && h("div.menu", verdict("The heroes win: the rest give up or run", "won"), verdict("The heroes get away", "fled"), verdict("The heroes are beaten", "lost")));
}
