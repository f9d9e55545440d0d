// The two ways to start a game.

import { ask } from "./api.js";
import { h } from "./dom.js";
import { houseRuleField, onlyRules } from "./house.js";
import { cover } from "./pictures.js";
import { goToMade, requestId } from "./requests.js";
import { bind, button, capital, field, form, fullName, listing, medal, openSheet, radios, select, submit, toggle } from "./ui.js";

const RULES = {
  d6: ["One die", "Quick and forgiving. Start here."],
  "2d6": ["Two dice", "Riskier, with mishaps and criticals."],
};

/** `commands` seat the table, and a `name` makes it a campaign. Asked again after a lost reply, it finishes the same table and makes no other. */
async function create(key, setup, commands = [], query = "", name = null) {
  const what = `table:${JSON.stringify([setup, commands])}`;
  const request_id = requestId(what);
  const { game } = await ask("POST", "/games", key, { ...setup, request_id });
  for (const [at, command] of [{ type: "SetConsent", on: true }, ...commands].entries()) {
    await ask("POST", `/games/${game}/commands`, key, { command, decision: "", request_id: `${request_id}-${at}` });
  }
  const campaign = name && (await ask("POST", "/campaigns", key, { name, game }));
  goToMade(what, campaign ? `/campaign/${campaign.id}` : `/table/${game}${query}`);
}

/** The name of whichever of `heroes` best makes up for what this sheet or class lacks. */
export function companionFor(name, { heals }, heroes) {
  const others = heroes.filter((hero) => hero.name.toLowerCase() !== name.toLowerCase());
  return (others.find((hero) => hero.heals !== heals) ?? others[0])?.name;
}

const rulesOption = (name) => ({ value: name, label: RULES[name]?.[0] ?? name, about: RULES[name]?.[1] ?? "Another result table." });

const FIGHTS = [
  { value: true, label: "Enemy plans", about: "See what enemies will do next, and stop it with a good hit." },
  { value: false, label: "By the book", about: "Just as published." },
];
const PLANS = "enemy_plans";
const fightsField = (state) => radios("Fights", state, "plans", FIGHTS, { look: "cards pairs" });
const plansIn = (state) => (state.plans ? { [PLANS]: "on" } : {});

const packCard = (catalogue, id) => catalogue.packs.find((each) => each.id === id) ?? catalogue.packs[0];

/** The saved heroes who can play under a pack, and then its ready-made ones. */
export function availableHeroes(catalogue, roster, pack = "book") {
  const { ready_made, roster: fit } = packCard(catalogue, pack);
  return [...roster.filter((hero) => fit.includes(hero.name)), ...ready_made.filter((hero) => !roster.some((saved) => saved.name === hero.name))];
}

/** Holds `state.pack` to those that the adventure can be played with, and gives them. */
export function settlePack(catalogue, state, adventure) {
  const ids = catalogue.adventures.find((each) => each.id === adventure)?.packs ?? catalogue.packs.map((each) => each.id);
  if (!ids.includes(state.pack)) [state.pack] = ids;
  return ids;
}

export function packField(catalogue, state, ids) {
  const options = ids.map((id) => [id, packCard(catalogue, id).title]);
  return ids.length > 1 && h("div", field("Pack", select(bind(state, "pack"), options)), h("p.hint.under", packCard(catalogue, state.pack).about));
}

/** Ticks names into `state.picked`. */
export function heroChoices(legend, heroes, state) {
  function heroOption(hero) {
    const checked = state.picked.includes(hero.name);
    const picked = () => (checked ? state.picked.filter((name) => name !== hero.name) : [...state.picked, hero.name].slice(0, 6));
    return h(
      "label.option",
      h("input", { ...bind({ checked }, "checked", () => (state.picked = picked())) }),
      medal(hero),
      h("span.words", h("span.name", fullName(hero), hero.level > 1 && `, level ${hero.level}`), h("span.hint", hero.about)),
    );
  }

  return h("fieldset", h("legend.label", legend), h("div.options.cards.pairs", heroes.map(heroOption)));
}

/** A list that stays short however many adventures there are. */
export function adventureField(state, adventures, then) {
  const chosen = adventures.find((each) => each.id === state.adventure);
  const options = adventures.map(({ id, title, level }) => [id, level ? `${title} (level ${level})` : title]);
  return h("div", field("Adventure", select(bind(state, "adventure", then), options)), h("p.hint.under", chosen.about, chosen.author && ` By ${chosen.author}.`), cover(chosen.mood));
}

export const withNoAdventure = (adventures) => [...adventures, { id: "", title: "None", about: "An empty table, for a GM who will make it up." }];

const GMS = [
  { value: false, label: "The computer", about: "Everyone plays, you included." },
  { value: true, label: "Me", about: "This screen shows the secrets." },
];
export const gmField = (state) => radios("Who is the Game Master?", state, "human_gm", GMS, { look: "cards pairs" });

/** The choices that carry a campaign on from its last game. */
export function carryOn(catalogue, sequel) {
  if (!sequel) return {};
  const { heroes, bots, rules, pack } = sequel;
  const adventure = (catalogue.adventures.find((each) => each.id === sequel.adventure) ?? catalogue.adventures[0]).id;
  const party = heroes.length === 1 && bots.length < 2 ? { picked: heroes, companion: bots.length > 0, friend: bots[0] } : { picked: [...heroes, ...bots] };
  return { adventure, pack, rules: Object.hasOwn(RULES, rules) ? rules : "d6", saved: [...heroes, ...bots], ...party };
}

export function playNow(key, catalogue, roster, chosen) {
  const state = { adventure: catalogue.adventures[0].id, rules: "d6", plans: true, companion: true, picked: [], ...chosen };
  const heroes = () => availableHeroes(catalogue, roster, state.pack);
  const sheetOf = (name) => heroes().find((hero) => hero.name === name);
  const readyMade = () => packCard(catalogue, state.pack).ready_made.map((hero) => sheetOf(hero.name)).filter(Boolean);
  const party = () => (state.picked.some(sheetOf) ? state.picked.filter(sheetOf) : [(readyMade()[0] ?? heroes()[0]).name]);

  function companion() {
    if (party().length > 1) return null;
    if (sheetOf(state.friend) && state.friend !== party()[0]) return state.friend;
    return companionFor(party()[0], sheetOf(party()[0]), readyMade());
  }

  const setup = () => ({ adventure: state.adventure, rules: state.rules, pack: state.pack, house: plansIn(state) });
  const claims = () => party().map((name) => ({ type: "PickHero", name }));
  const begin = () => create(key, { ...setup(), heroes: party(), bots: state.companion && companion() ? [companion()] : [] }, claims());
  const make = () => create(key, setup(), [], `?solo=${state.companion ? "companion" : "alone"}`);
  const render = () =>
    form(
      ".stack",
      begin,
      adventureField(state, catalogue.adventures),
      packField(catalogue, state, settlePack(catalogue, state, state.adventure)),
      heroChoices("Who will you be? Pick one, or several.", heroes(), state),
      companion() && toggle(`Bring ${companion()} along`, state.companion, (on) => (state.companion = on), "A companion, played by the computer."),
      radios("Rules", state, "rules", ["d6", "2d6"].map(rulesOption), { look: "cards pairs" }),
      fightsField(state),
      h("div.buttons.pinned", button("Make my own hero", make), submit(`Begin as ${listing(party())}`, { icon: "#play" })),
    );
  openSheet("Play now", render, "wide");
}

/** `saved` are heroes from the roster whom guests may pick. A `party` is seated at once, for them to take over. */
export function hostTable(key, catalogue, { adventure = catalogue.adventures[0].id, rules = "d6", pack, saved = [], party = [], campaign = false }) {
  const state = { adventure, rules, pack, plans: true, human_gm: campaign, advance: "milestones" };
  let [house, returning] = [{}, true];
  const applies = (name) => name !== PLANS && catalogue.rules[state.rules].includes(name);
  const naming = { name: "" };

  const presets = () => Object.entries(catalogue.presets).filter(([, changes]) => Object.keys(changes).every(applies));
  const preset = ([name, changes]) => button(capital(name.replaceAll("-", " ")), () => (house = { ...changes }), { look: "small" });
  const fit = () => saved.filter((name) => packCard(catalogue, state.pack).roster.includes(name));
  const seating = () => [...fit().map((name) => ({ type: "OfferHero", name })), ...party.map((name) => ({ type: "PickHero", name, bot: true }))];
  const setup = ({ plans: _, ...rest }) => ({ ...rest, adventure: state.adventure || null, house: { ...onlyRules(house, catalogue.rules[state.rules]), ...plansIn(state) } });
  const begin = () => create(key, setup(state), returning ? seating() : [], "", campaign && naming.name);
  const render = () =>
    form(
      ".stack",
      begin,
      campaign && field("The campaign's name", h("input", { ...bind(naming, "name"), required: true, pattern: ".*\\S.*", maxlength: 80, autofocus: true })),
      adventureField(state, withNoAdventure(catalogue.adventures), () => (state.human_gm ||= !state.adventure)),
      packField(catalogue, state, settlePack(catalogue, state, state.adventure)),
      gmField(state),
      !state.adventure && !state.human_gm && h("p.warning", "With no adventure, the computer has no story to tell. You will have the dice, the oracle and each other."),
      radios("Rules", state, "rules", ["d6", "2d6"].map(rulesOption), { look: "cards pairs" }),
      fightsField(state),
      party.length > 0
        ? toggle(`Seat ${listing(party)}`, returning, (on) => (returning = on), "It is sized for them. Players take them over, and bots play the rest.")
        : fit().length > 0 && toggle(`Bring back ${listing(fit())}`, returning, (on) => (returning = on), "Players can pick them, with their levels, loot and deeds."),
      h(
        "details",
        h("summary", "House rules and other tables"),
        h(
          "div.stack",
          h("div.chips", presets().map(preset)),
          h(
            "div.fields",
            field("Result table", select(bind(state, "rules"), Object.keys(catalogue.rules).map((name) => [name, name === "d6" ? "None: one die" : name]))),
            catalogue.rules[state.rules].filter(applies).map((name) => houseRuleField(catalogue.house_rules, house, name)),
            !state.adventure && field("Levels come from", select(bind(state, "advance"), [["milestones", "Milestones"], ["experience", "Experience"]])),
          ),
        ),
      ),
      h("div.buttons.pinned", submit(campaign ? "Begin the campaign" : "Open the table")),
    );
  openSheet(campaign ? "A new campaign" : "Host a table", render, "wide");
}
