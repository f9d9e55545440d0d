// Any party against any enemies.

import { h } from "../dom.js";
import { balancer, gauge, headline, leftOut, method, percent } from "../forecast.js";
import { squadEditor, squadsOf, surprise } from "../squads.js";
import { bind, capital, field, select, toggle } from "../ui.js";
import { chart, meters, numbers } from "./chart.js";
import { partyEditor } from "./party.js";
import { classOf, copyOf, d6, numberOrNull, packField, rulesFields, rulesOf, shelf } from "./rules.js";
import { noStake, stakeFields, stakeOf } from "./stake.js";

const RUNS = [["", "Within 0.5%"], ["1000000", "1M fights"], ["20000000", "20M fights"]];
const sides = (state) => ({ rules: rulesOf(state.rules), heroes: state.heroes, squads: squadsOf(state), tactics: state.tactics, dark: state.dark, surprised: state.surprised, stake: stakeOf(state) });
let balancing = null;

const squad = ({ name, dl, hp, damage }, count) => ({ name, count, dl, hp, damage });
const usualParty = () => copyOf(shelf.ready_made[0].slice(0, 4));

/** A new pack brings its own party. Enemies stay if it has them. */
function keepToPack(state) {
  const kept = state.squads.filter(({ own, name }) => own || shelf.enemies.some((enemy) => enemy.name === name));
  Object.assign(state, { heroes: usualParty(), squads: kept.length ? kept : shelf.enemies.slice(0, 1).map((enemy) => squad(enemy, 4)) });
}

function form(state, key) {
  balancing ??= balancer(state, "/lab/balance", key, () => sides(state));
  const [which, house] = rulesFields(state.rules);
  return [
    packField(state.rules, key, () => keepToPack(state)),
    h("h2", "Enemies"),
    squadEditor(state, shelf.enemies),
    balancing(),
    h("h2.ruled", "Heroes"),
    partyEditor(state, key),
    h("h2.ruled", "How it is fought"),
    h(
      "div.fields.small",
      which,
      field("Tactics", select(bind(state, "tactics"), [["smart", "Smart"], ["attack", "Only attack"]]), "Smart heroes heal and cast"),
      field("Precision", select(bind(state, "fights"), RUNS)),
      stakeFields(state),
      house,
    ),
    surprise(state),
    toggle("It is dark", state.dark, (on) => (state.dark = on)),
  ];
}

function spread(title, chances, look, sampled) {
  const known = Object.keys(chances).map(Number);
  const keys = Array.from({ length: Math.max(...known) - Math.min(...known) + 1 }, (_, at) => Math.min(...known) + at);
  const values = keys.map((key) => chances[key] ?? 0);
  const rows = keys.map((key, at) => [String(key), percent(values[at], 2, sampled)]);
  return h("div", chart(title, keys, [{ label: "Chance", values, look }], { look: "short", sampled }), numbers(`${title} in numbers`, [title, "Chance"], rows));
}

function result(forecast, state) {
  const sampled = forecast.fights > 0;
  const figure = (value, label) => h("div", h("dt", label), h("dd", value));
  const colourOf = (name) => classOf(state.heroes.find((hero) => hero.name.trim() === name)?.hero_class)?.colour;
  return [
    h("div.forecast.grand", h("div.row", h("h2.threat", capital(forecast.verdict)), gauge(forecast)), h("p", forecast.reason)),
    h(
      "dl.figures",
      figure(percent(forecast.win, 1, sampled), "Win"),
      figure(percent(forecast.knockout, 1, sampled), "A knock-out"),
      figure(forecast.rounds.toFixed(1), "Rounds"),
      figure(forecast.hp_lost.toFixed(1), "HP lost"),
    ),
    h("p.hint", `${method(forecast)}. `, leftOut(forecast)),
    forecast.fights < Number(state.fights) && h("progress", { value: forecast.fights / state.fights, "aria-label": "Fights simulated so far" }),
    forecast.stake_lost !== null && h("div", h("h3.label", "The chance of losing the stake"), meters([["Stake", forecast.stake_lost]], sampled)),
    h("div", h("h3.label", "Each hero's chance of being knocked out"), meters(Object.entries(forecast.knockouts).map(([name, chance]) => [name, chance, colourOf(name)]), sampled)),
    h("div.twins", spread("Rounds", forecast.rounds_spread, "series-1", sampled), spread("HP lost", forecast.hp_spread, "series-0", sampled)),
  ];
}

export const fight = {
  title: "Fights",
  icon: "#swords",
  about: "Will this fight flatten this party?",
  streams: true,
  keepToPack,
  fresh() {
    const some = (id, count) => squad(shelf.enemies.find((enemy) => enemy.id === id), count);
    return { rules: d6(), heroes: usualParty(), squads: [some("sorcerer", 1), some("orc", 4)], tactics: "smart", dark: false, surprised: null, stake: noStake(), fights: "" };
  },
  mistake: ({ heroes, squads }) => (!heroes.length && "Choose some heroes.") || (!squads.length && "Add an enemy, or ask for a suggestion."),
  question: (state) => ({ ...sides(state), fights: numberOrNull(state.fights) }),
  glance: (forecast) => `${capital(forecast.verdict)}: ${headline(forecast)}`,
  form,
  result,
};
