// What the book's numbers imply for each class.

import { h } from "../dom.js";
import { CLASS_ICONS, medal, radios } from "../ui.js";
import { meters } from "./chart.js";
import { d6, rulesFields, rulesOf } from "./rules.js";

function form(state) {
  const classes = Object.keys(CLASS_ICONS).map((name) => ({ value: name, label: name, art: medal(name) }));
  return [radios("Class", state, "hero_class", classes, { look: "cards twos" }), h("div.fields", rulesFields(state.rules))];
}

function result({ hero_class, spreads, talents }) {
  const ranks = [...new Set(spreads.map(({ rank }) => rank))].map((rank) => spreads.filter((each) => each.rank === rank));
  const row = (equals) => {
    const [{ rank, win, hp_lost }] = equals;
    const tags = h("span.tags", equals.map(({ spread }) => h("span.tag", spread.join(" "))), h("span.hint", `loses ${hp_lost.toFixed(1)} HP`));
    return [`#${rank}`, win, hero_class.toLowerCase(), tags];
  };
  return [
    h("h2", `What a ${hero_class} can learn`),
    h("dl.notes", talents.map(({ talent, finding }) => h("div", h("dt", talent), h("dd", finding)))),
    h("p.hint", `A case is one of the ${spreads.length} spreads against one of the book's three enemies. The bots' figures are for the four ready-made heroes.`),
    h("h2.ruled", `All ${spreads.length} spreads`),
    h("p.hint", "STR, AGI, INT and CHA, and how often that hero wins alone, just attacking: the mean over two goblins, an orc and a sorcerer. Not everything is a fight."),
    meters(ranks.map(row)),
  ];
}

export const classes = {
  title: "Classes",
  icon: "#wand-sparkles",
  about: "Which spreads fight best, and what is each spell worth?",
  fresh: () => ({ hero_class: "Mage", rules: d6() }),
  question: ({ hero_class, rules }) => ({ hero_class, rules: rulesOf(rules) }),
  form,
  result,
};
