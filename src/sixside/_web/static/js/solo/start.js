// Starting a game with no script and no GM but oneself.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { goToMade, requestId } from "../requests.js";
import { availableHeroes, companionFor, heroChoices, packField, settlePack } from "../setup.js";
import { button, form, listing, openSheet, radios, submit, toggle } from "../ui.js";

const RULES = [
  { value: "d6", label: "One die", about: "Quick and forgiving. Start here." },
  { value: "2d6", label: "Two dice", about: "Riskier, with mishaps and criticals." },
];

/** Asked again after a lost reply, it finishes the same table and makes no other. */
async function openTable(key, setup, realDice) {
  const what = `alone:${JSON.stringify([setup, realDice])}`;
  const request_id = requestId(what);
  const { game } = await ask("POST", "/games", key, { ...setup, adventure: null, human_gm: true, request_id });
  await ask("POST", `/games/${game}/commands`, key, { command: { type: "PlayAlone", real_dice: realDice }, decision: "", request_id: `${request_id}-alone` });
  goToMade(what, `/table/${game}`);
}

export function startAlone(key, catalogue, roster) {
  const state = { rules: "d6", picked: [], companion: false, realDice: false };
  const heroes = () => availableHeroes(catalogue, roster, state.pack);
  const sheetOf = (name) => heroes().find((hero) => hero.name === name);
  const party = () => (state.picked.some(sheetOf) ? state.picked.filter(sheetOf) : [heroes()[0].name]);
  const companion = () => party().length === 1 && companionFor(party()[0], sheetOf(party()[0]), heroes());
  const setup = () => ({ rules: state.rules, pack: state.pack, house: { enemy_plans: "on" } });
  const begin = () => openTable(key, { ...setup(), heroes: party(), bots: state.companion && companion() ? [companion()] : [] }, state.realDice);
  const render = () =>
    form(
      ".stack",
      begin,
      h("p.blurb", "No script, and no GM but you. You get a first scene and something to chase. After that you say what happens, and the dice argue."),
      packField(catalogue, state, settlePack(catalogue, state, null)),
      heroChoices("Who will you be? Pick one, or several.", heroes(), state),
      companion() && toggle(`Bring ${companion()} along`, state.companion, (on) => (state.companion = on), "A companion, whom the computer plays in fights."),
      radios("Rules", state, "rules", RULES, { look: "cards pairs" }),
      toggle("I roll real dice", state.realDice, (on) => (state.realDice = on)),
      h("div.buttons.pinned", button("Make my own hero", () => openTable(key, setup(), false)), submit(`Begin as ${listing(party())}`, { icon: "#play" })),
    );
  openSheet("Play alone, with no script", render, "wide");
}
