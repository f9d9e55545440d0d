// The heroes of a forecast: ready-made, from the roster or from a game, and changed at will.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { attempt, bind, button, closeSheet, field, fullName, iconButton, listing, medal, openSheet, radios, stepButton, toggle } from "../ui.js";
import { attributeNames, classOf, copyOf, shelf, stockPack } from "./rules.js";

const MOST = 6;

function about({ spread, talents, items, effects }) {
  return [attributeNames().map((name, at) => `${name}\xa0${spread[at]}`).join(" "), ...talents, ...items.map((item) => item.name), ...Object.keys(effects)].join(" · ");
}

function stepper(label, value, least, most, set) {
  const step = (by) => () => set(value + by);
  return h("span.stepper", stepButton(`Lower ${label}`, "#minus", step(-1), value <= least), h("output", value), stepButton(`Raise ${label}`, "#plus", step(1), value >= most));
}

function edit(hero) {
  const { talents } = classOf(hero.hero_class);
  const learn = (name) => (on) => (hero.talents = on ? [...hero.talents, name] : hero.talents.filter((other) => other !== name));
  const line = (label, ...rest) => h("div.between", h("span.name", label), stepper(label, ...rest));
  const dropped = (label, drop) => button(label, drop, { look: "small", icon: "#x", "aria-label": `Take away ${label}` });
  openSheet(fullName(hero), () =>
    h(
      "div.stack",
      field("Name", h("input", { ...bind(hero, "name"), maxlength: 40 })),
      h(
        "div",
        attributeNames().map((name, at) => line(name, hero.spread[at], 1, 5, (value) => (hero.spread[at] = value))),
        line("Maximum HP", hero.max_hp, 1, shelf.making.most_hp, (value) => (hero.hp = hero.max_hp = value)),
      ),
      talents.map(({ name, about: hint }) => toggle(name, hero.talents.includes(name), learn(name), hint)),
      h(
        "div.chips",
        hero.items.map((item, at) => dropped(item.name, () => hero.items.splice(at, 1))),
        Object.keys(hero.effects).map((name) => dropped(name, () => delete hero.effects[name])),
      ),
      h("div.buttons.pinned", button("Done", closeSheet, { look: "primary" })),
    ),
  );
}

async function choose(state, key) {
  const games = key ? (await ask("GET", "/games", key)).filter((game) => game.heroes.length > 0) : [];
  const own = { level: 1 };

  function add(hero) {
    const names = Array.from({ length: MOST + 1 }, (_, at) => (at ? `${hero.name} ${at + 1}` : hero.name));
    state.heroes.push({ ...copyOf(hero), name: names.find((name) => !state.heroes.some((other) => other.name === name)) });
    closeSheet();
  }

  const row = (art, name, hint, action, off) => h("button.deed", { type: "button", disabled: off, onclick: () => attempt(action) }, art, h("span.words", h("span.name", name), h("span.hint", hint)));
  const heroRow = (hero) => row(medal(classOf(hero.hero_class)), `Add ${hero.name}`, about(hero), () => add(hero), state.heroes.length >= MOST);
  const take = (party) => (Object.assign(state, copyOf(party)), closeSheet());
  const gameRow = (game) => row(null, `${game.title}, game ${game.id}`, listing(game.heroes), () => takeFrom(game));

  async function takeFrom(game) {
    const party = await ask("GET", `/games/${game.id}/party`, key);
    await stockPack(key, party.rules.pack);
    take(party);
  }

  const group = (title, rows) => rows.length > 0 && [h("h3.label", title), h("div.deeds", rows)];
  openSheet("Choose heroes", () => {
    const ready = shelf.ready_made[own.level - 1];
    const four = ready.slice(0, 4);
    return h(
      "div.stack",
      radios("Ready-made, at level", own, "level", shelf.ready_made.map((_, at) => ({ value: at + 1, label: String(at + 1) })), { look: "pills" }),
      h("div.deeds", row(null, ready.length === 4 ? "Use just these four" : "Use just these", listing(four.map((hero) => hero.name)), () => take({ heroes: four })), ready.map(heroRow)),
      group("From your roster", shelf.roster.filter((hero) => classOf(hero.hero_class)).map(heroRow)),
      group("A game's party and rules, as they are now", games.map(gameRow)),
    );
  });
}

export function partyEditor(state, key) {
  const row = (hero) =>
    h(
      "li.fighter",
      medal(classOf(hero.hero_class)),
      h("span.name", hero.name),
      h("span.row", h("span.hint", "HP"), stepper(`${hero.name}'s HP`, hero.hp, 0, hero.max_hp, (value) => (hero.hp = value))),
      h("span.hint", about(hero)),
      h(
        "span.row.last",
        iconButton(`Change ${hero.name}`, "#pencil", () => edit(hero)),
        iconButton(`Leave out ${hero.name}`, "#x", () => (state.heroes = state.heroes.filter((other) => other !== hero))),
      ),
    );
  return [h("ul.fighters", state.heroes.map(row)), h("div", button("Choose heroes", () => choose(state, key), { look: "small", icon: "#user-plus" }))];
}
