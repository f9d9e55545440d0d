// The GM's last word on a hero, an enemy or the party.

import { h } from "../dom.js";
import { foeSheet, heroSheet } from "../party.js";
import { member, seat, send, sendEach } from "../seat.js";
import { attempt, bind, button, capital, closeSheet, field, form, iconButton, openSheet, stepButton, submit, toggle } from "../ui.js";
import { theBook } from "./book.js";
import { deedForm, heroRulings } from "./heroes.js";
import { planControls } from "./plans.js";

export function hpButtons({ name, hp, max_hp }) {
  const change = (by) => () => sendEach({ type: "ChangeHp", who: name, by });
  return h("span.nudges", stepButton(`${name} gains 1 HP`, "#plus", change(1), hp === max_hp), stepButton(`${name} loses 1 HP`, "#minus", change(-1), hp === 0));
}

function setter(label, state, name, props, action) {
  return form(".row.end", () => action(Number(state[name])), field(label, h("input", { ...bind(state, name), type: "number", required: true, ...props })), submit("Set", { look: "", "aria-label": `Set ${label}` }));
}

export const overrule = (name) => attempt(async () => openOverrule(name, await theBook()));

function openOverrule(name, book) {
  const state = { hp: "", initiative: "", item: "" };
  openSheet(name, () => {
    const fighter = seat.view.fight?.order.find((each) => each.name === name);
    const hero = member(name)?.sheet;
    const who = hero ?? fighter;
    if (!who) return null;
    const effect = ({ name: status, about }) => {
      const on = who.effects.some((each) => each.name === status);
      return button(capital(status), () => send({ type: "SetEffect", who: name, status, on: !on }), { look: "small", "aria-pressed": on, title: about });
    };
    const grant = async () => {
      const { item } = state;
      await send({ type: "GrantItem", hero: name, name: item });
      if (state.item === item) state.item = "";
    };
    const carried = (item) => h("li.between", h("span", capital(item.name)), iconButton(`Take away: ${item.name}`, "#x", () => send({ type: "TakeItem", hero: name, name: item.name })));
    return h(
      "div.stack",
      hero ? heroSheet(hero) : [foeSheet(fighter), planControls(fighter, book.effects)],
      h(
        "div.stack.ruled",
        h(
          "div.fields",
          setter("HP", state, "hp", { min: 0, max: who.max_hp, placeholder: who.hp }, (hp) => send({ type: "SetHp", who: name, hp })),
          fighter?.initiative != null && setter("Initiative", state, "initiative", { min: 0, max: 30, placeholder: fighter.initiative }, (total) => send({ type: "SetInitiative", who: name, total })),
        ),
        h("fieldset", h("legend.label", "Conditions"), h("div.chips", book.effects.map(effect))),
        hero && [
          form(".row.end", grant, field("Give an item", h("input", { ...bind(state, "item"), list: "items", required: true, maxlength: 60, placeholder: "A known one, or anything" })), submit("Give", { look: "" })),
          h("datalist", { id: "items" }, book.items.map((item) => h("option", { value: item.name }, item.about))),
          h("ul", hero.items.map(carried)),
          heroRulings(name, book),
        ],
      ),
    );
  });
}

export async function reward() {
  const book = await theBook();
  const { advance } = book;
  const state = { gold: "", experience: "", deed: "", doer: "" };
  const give = (what) => async () => (await send({ type: "Reward", ...what }), closeSheet());
  const amount = (label, name, min, max, hint) =>
    form(".row.end", () => give({ [name]: Number(state[name]) })(), field(label, h("input", { ...bind(state, name), type: "number", min, max, required: true, placeholder: hint })), submit("Give", { look: "", "aria-label": `Give ${name}` }));
  openSheet("Rewards and rest", () =>
    h(
      "div.stack",
      amount(`${capital(seat.view.wording.currency)}, shared by the party`, "gold", -100000, 100000, "A negative number takes it"),
      amount("Experience for each hero", "experience", 1, 100, advance === "experience" ? "Every 10 is a level" : "Levels here come from milestones"),
      h("div.chips", advance === "milestones" && button("A milestone: everyone gains a level", give({ milestone: true }), { icon: "#star" }), button("A night's rest", give({ rest: true }), { icon: "#tent" })),
      deedForm(state, book),
      toggle("This place is dark", seat.view.gm.unlit, (dark) => send({ type: "SetDark", dark })),
      h("p.hint", "For HP, conditions and items, choose a hero in the list."),
    ),
  );
}
