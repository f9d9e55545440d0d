// The GM's hold on the heroes themselves: their deeds, their sheets, and their leaving.

import { h } from "../dom.js";
import { attributeName, member, seat, send } from "../seat.js";
import { bind, button, capital, closeSheet, field, form, openSheet, radios, select, submit } from "../ui.js";
import { sendAndClose } from "./sending.js";

const FATES = [
  { value: false, label: "Retires", about: "They go to your roster when the tale ends." },
  { value: true, label: "Dies", about: "They are struck from your roster." },
];
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function editHero(hero, book) {
  const { sheet } = member(hero);
  const limits = seat.view.gm.editable[hero];
  const was = { spread: Object.values(sheet.attributes), max_hp: sheet.max_hp, level: sheet.level, gold: sheet.gold, about: sheet.about, talents: sheet.talents.map(({ name }) => name), skills: limits.skills };
  const state = { ...was, ...sheet.attributes };
  const skills = new Map([...limits.skills.map((id) => [id, capital(id)]), ...book.skills.map(({ id, name }) => [id, name])]);
  const number = (label, name, min, max) => field(label, h("input", { ...bind(state, name), type: "number", required: true, min, max }));
  const chip = (list) => ([id, label]) => {
    const on = state[list].includes(id);
    return button(label, () => (state[list] = on ? state[list].filter((each) => each !== id) : [...state[list], id]), { look: "small", key: id, "aria-pressed": on });
  };
  // Only what was changed is sent, so gold that they have gained meanwhile is not undone.
  async function save() {
    const now = { ...state, spread: Object.keys(sheet.attributes).map((name) => Number(state[name])), max_hp: Number(state.max_hp), level: Number(state.level), gold: Number(state.gold) };
    const changed = Object.keys(was).filter((name) => !same(was[name], now[name]));
    if (changed.length) await send({ type: "EditHero", hero, ...Object.fromEntries(changed.map((name) => [name, now[name]])) });
    closeSheet();
  }
  const render = () =>
    member(hero) &&
    form(
      ".stack",
      save,
      h("div.numbers", Object.keys(sheet.attributes).map((name) => number(attributeName(name), name, 1, limits.most_attribute))),
      h("div.numbers", number("Maximum HP", "max_hp", 1, limits.most_hp), number("Level", "level", 1, 20), number(capital(seat.view.wording.currency), "gold", 0)),
      h("fieldset", h("legend.label", sheet.talents_title), h("div.chips", limits.talents.map((name) => [name, name]).map(chip("talents")))),
      h("fieldset", h("legend.label", "Skills"), h("div.chips", [...skills].map(chip("skills")))),
      field("About them", h("input", { ...bind(state, "about"), maxlength: 300 })),
      h("div.buttons.pinned", submit("Save the sheet")),
    );
  openSheet(`Edit ${hero}`, render, "wide");
}

function retireHero(hero) {
  const state = { dead: false, text: "" };
  const retire = () => sendAndClose({ type: "RetireHero", hero, ...state });
  const render = () =>
    member(hero) &&
    form(
      ".stack",
      retire,
      radios(`What becomes of ${hero}?`, state, "dead", FATES),
      field("Parting words", h("textarea", { ...bind(state, "text"), rows: 3, maxlength: 4000, placeholder: "If you like" })),
      seat.view.party.length > 1 ? h("p.hint", "Their player can pick another hero. Their own notes, and what only they were shown, go with them. Undo brings them back.") : h("p.warning", "This is the last of the party. Add another hero from the menu first, or end the tale."),
      h("div.buttons", submit(state.dead ? `${hero} dies` : `${hero} retires`, { off: seat.view.party.length < 2 })),
    );
  openSheet(`${hero} leaves the party`, render);
}

export const heroRulings = (hero, book) =>
  h("div.chips", button("Edit the sheet", () => editHero(hero, book), { look: "small", icon: "#pencil" }), button("Retire or die", () => retireHero(hero), { look: "small", icon: "#skull" }));

/** `state` holds the `deed` and the `doer` between drawings. */
export function deedForm(state, book) {
  const award = () => sendAndClose({ type: "AwardDeed", deed: state.deed, heroes: state.doer ? [state.doer] : [] });
  const written = Object.values(book.deeds);
  return h(
    "details",
    h("summary", "A deed to be remembered for"),
    form(
      ".stack",
      award,
      written.length > 0 && field("One of the adventure's", select({ ...bind(state, "deed"), value: written.includes(state.deed) ? state.deed : "" }, [["", "My own words"], ...written.map((about) => [about, about])])),
      field("The deed", h("input", { ...bind(state, "deed"), required: true, maxlength: 200, placeholder: "Talked a dragon out of it." })),
      h("div.row.end", field("Who did it?", select(bind(state, "doer"), [["", "Everyone"], ...seat.view.party.map(({ sheet: { name } }) => [name, name])])), submit("Award it", { look: "" })),
    ),
  );
}
