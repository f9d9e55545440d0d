// What a pack's numbers imply for each class.

import { h } from "../dom.js";
import { listing, medal, radios } from "../ui.js";
import { meters } from "./chart.js";
import { attributeNames, classOf, d6, packField, rulesFields, rulesOf, shelf } from "./rules.js";

/** A pack's own classes come last, and are what its designer has come to see. */
function keepToPack(state) {
  state.hero_class = shelf.making.classes.at(-1).name;
}

function form(state, key) {
  const classes = shelf.making.classes.map((each) => ({ value: each.name, label: each.name, art: medal(each) }));
  const pack = packField(state.rules, key, () => keepToPack(state));
  return [pack, radios("Class", state, "hero_class", classes, { look: "cards twos" }), h("div.fields", rulesFields(state.rules))];
}

const values = (powers) => h("dl.notes", powers.map(({ talent, finding }) => h("div", h("dt", talent), h("dd", finding))));

function result({ hero_class, spreads, talents, innate, strength, finding }) {
  const cases = [...talents, ...innate].some((power) => power.better_in_light !== null);
  const ranks = [...new Set(spreads.map(({ rank }) => rank))].map((rank) => spreads.filter((each) => each.rank === rank));
  const row = (equals) => {
    const [{ rank, win, hp_lost }] = equals;
    const tags = h("span.tags", equals.map(({ spread }) => h("span.tag", spread.join(" "))), h("span.hint", `loses ${hp_lost.toFixed(1)} HP`));
    return [`#${rank}`, win, classOf(hero_class)?.colour, tags];
  };
  return [
    h("div.forecast.grand", h("h2.threat", `${hero_class}: ${strength}`), h("p", finding)),
    innate.length > 0 && [h("h2.ruled", `What every ${hero_class} has`), values(innate)],
    h("h2.ruled", `What a ${hero_class} can learn`),
    values(talents),
    h("p.hint", cases && `A case is one of the ${spreads.length} spreads against one of the book's three enemies. `, `The bots' figures are for a party of this hero and three of the book's.`),
    h("h2.ruled", `All ${spreads.length} spreads`),
    h("p.hint", `${listing(attributeNames())}, and how often that hero wins alone, just attacking: the mean over the book's two goblins, orc and sorcerer. Not everything is a fight.`),
    meters(ranks.map(row)),
  ];
}

export const classes = {
  title: "Classes",
  icon: "#wand-sparkles",
  about: "Is this class too strong, and what is each power worth?",
  keepToPack,
  fresh: () => ({ hero_class: "Mage", rules: d6() }),
  question: ({ hero_class, rules }) => ({ hero_class, rules: rulesOf(rules) }),
  glance: ({ hero_class, strength }) => `${hero_class}: ${strength}`,
  form,
  result,
};
