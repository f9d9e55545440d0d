// The two ways to start a game.

import { ask } from "./api.js";
import { h } from "./dom.js";
import { houseRuleField, onlyRules } from "./house.js";
import { goToMade, requestId } from "./requests.js";
import { bind, button, capital, field, form, listing, medal, openSheet, radios, select, submit, toggle } from "./ui.js";

const RULES = {
  d6: ["One die", "Quick and forgiving. Start here."],
  "2d6": ["Two dice", "Riskier, with mishaps and criticals."],
};

/** `commands` seat the table. Asked again after a lost reply, it finishes the same table and makes no other. */
async function create(key, setup, commands = [], query = "") {
  const what = `table:${JSON.stringify([setup, commands])}`;
  const request_id = requestId(what);
  const { game } = await ask("POST", "/games", key, { ...setup, request_id });
  for (const [at, command] of [{ type: "SetConsent", on: true }, ...commands].entries()) {
    await ask("POST", `/games/${game}/commands`, key, { command, decision: "", request_id: `${request_id}-${at}` });
  }
  goToMade(what, `/table/${game}${query}`);
}

/** The name of whichever of `heroes` best makes up for what this hero lacks. */
export function companionFor(name, heroClass, heroes) {
  const wanted = heroClass === "Healer" ? "Warrior" : "Healer";
  return heroes.find((hero) => hero.hero_class === wanted && hero.name.toLowerCase() !== name.toLowerCase())?.name;
}

const rulesOption = (name) => ({ value: name, label: RULES[name]?.[0] ?? name, about: RULES[name]?.[1] ?? "Another result table." });

export const availableHeroes = (catalogue, roster) => [...roster, ...catalogue.ready_made.filter((hero) => !roster.some((saved) => saved.name === hero.name))];

/** Ticks names into `state.picked`. */
export function heroChoices(legend, heroes, state) {
  function heroOption(hero) {
    const checked = state.picked.includes(hero.name);
    const picked = () => (checked ? state.picked.filter((name) => name !== hero.name) : [...state.picked, hero.name].slice(0, 6));
    return h(
      "label.option",
      h("input", { ...bind({ checked }, "checked", () => (state.picked = picked())) }),
      medal(hero.hero_class),
      h("span.words", h("span.name", `${hero.name} the ${hero.hero_class}`, hero.level > 1 && `, level ${hero.level}`), h("span.hint", hero.about)),
    );
  }

  return h("fieldset", h("legend.label", legend), h("div.options.cards.pairs", heroes.map(heroOption)));
}

/** A list that stays short however many adventures there are. */
function adventureField(state, adventures, then) {
  const chosen = adventures.find((each) => each.id === state.adventure);
  const options = adventures.map(({ id, title, level }) => [id, level ? `${title} (level ${level})` : title]);
  return h("div", field("Adventure", select(bind(state, "adventure", then), options)), h("p.hint.under", chosen.about));
}

/** The choices that carry a campaign on from its last game. */
export function carryOn(catalogue, sequel) {
  if (!sequel) return {};
  const { heroes, bots, rules } = sequel;
  const adventure = (catalogue.adventures.find((each) => each.id === sequel.adventure) ?? catalogue.adventures[0]).id;
  const party = heroes.length === 1 && bots.length < 2 ? { picked: heroes, companion: bots.length > 0, friend: bots[0] } : { picked: [...heroes, ...bots] };
  return { adventure, rules: Object.hasOwn(RULES, rules) ? rules : "d6", saved: [...heroes, ...bots], ...party };
}

export function playNow(key, catalogue, roster, chosen) {
  const heroes = availableHeroes(catalogue, roster);
  const state = { adventure: catalogue.adventures[0].id, rules: "d6", companion: true, picked: [], ...chosen };
  const party = () => (state.picked.length ? state.picked : [catalogue.ready_made[0].name]);

  function companion() {
    if (party().length > 1) return null;
    if (state.friend && state.friend !== party()[0]) return state.friend;
    return companionFor(party()[0], heroes.find((hero) => hero.name === party()[0]).hero_class, catalogue.ready_made);
  }

  const setup = () => ({ adventure: state.adventure, rules: state.rules });
  const claims = () => party().map((name) => ({ type: "PickHero", name }));
  const begin = () => create(key, { ...setup(), heroes: party(), bots: state.companion && companion() ? [companion()] : [] }, claims());
  const make = () => create(key, setup(), [], `?solo=${state.companion ? "companion" : "alone"}`);
  const render = () =>
    form(
      ".stack",
      begin,
      adventureField(state, catalogue.adventures),
      heroChoices("Who will you be? Pick one, or several.", heroes, state),
      companion() && toggle(`Bring ${companion()} along`, state.companion, (on) => (state.companion = on), "A companion, played by the computer."),
      radios("Rules", state, "rules", ["d6", "2d6"].map(rulesOption), { look: "cards pairs" }),
      h("div.buttons.pinned", button("Make my own hero", make), submit(`Begin as ${listing(party())}`, { icon: "#play" })),
    );
  openSheet("Play now", render, "wide");
}

/** `saved` are heroes from the roster whom guests may pick. A `party` is seated at once, for them to take over. */
export function hostTable(key, catalogue, { adventure = catalogue.adventures[0].id, rules = "d6", saved = [], party = [] }) {
  const state = { adventure, rules, human_gm: false, advance: "milestones" };
  let [house, returning] = [{}, true];
  const applies = (name) => catalogue.rules[state.rules].includes(name);
  const adventures = [...catalogue.adventures, { id: "", title: "None", about: "An empty table, for a GM who will make it up." }];
  const gms = [
    { value: false, label: "The computer", about: "Everyone plays, you included." },
    { value: true, label: "Me", about: "This screen shows the secrets." },
  ];

  const presets = () => Object.entries(catalogue.presets).filter(([, changes]) => Object.keys(changes).every(applies));
  const preset = ([name, changes]) => button(capital(name.replaceAll("-", " ")), () => (house = { ...changes }), { look: "small" });
  const seating = () => [...saved.map((name) => ({ type: "OfferHero", name })), ...party.map((name) => ({ type: "PickHero", name, bot: true }))];
  const begin = () => create(key, { ...state, adventure: state.adventure || null, house: onlyRules(house, catalogue.rules[state.rules]) }, returning ? seating() : []);
  const render = () =>
    form(
      ".stack",
      begin,
      adventureField(state, adventures, () => (state.human_gm ||= !state.adventure)),
      radios("Who is the Game Master?", state, "human_gm", gms, { look: "cards pairs" }),
      !state.adventure && !state.human_gm && h("p.warning", "With no adventure, the computer has no story to tell. You will have the dice, the oracle and each other."),
      radios("Rules", state, "rules", ["d6", "2d6"].map(rulesOption), { look: "cards pairs" }),
      party.length > 0
        ? toggle(`Seat ${listing(party)}`, returning, (on) => (returning = on), "It is sized for them. Players take them over, and bots play the rest.")
        : saved.length > 0 && toggle(`Bring back ${listing(saved)}`, returning, (on) => (returning = on), "Players can pick them, with their levels, loot and deeds."),
      h(
        "details",
        h("summary", "House rules and other tables"),
        h(
          "div.stack",
          h("div.chips", presets().map(preset)),
          h(
            "div.fields",
            field("Result table", select(bind(state, "rules"), Object.keys(catalogue.rules).map((name) => [name, name === "d6" ? "None: one die" : name]))),
            catalogue.rules[state.rules].map((name) => houseRuleField(catalogue.house_rules, house, name)),
            !state.adventure && field("Levels come from", select(bind(state, "advance"), [["milestones", "Milestones"], ["experience", "Experience"]])),
          ),
        ),
      ),
      h("div.buttons.pinned", submit("Open the table")),
    );
  openSheet("Host a table", render, "wide");
}
