// A condition, built from what the file has. One with brackets, or with both "and" and "or", is typed instead.
import { h } from "../dom.js";
import { button, iconButton, select } from "../ui.js";
import { replaced, slug, without } from "./values.js";

const FACTS = [
  ["Flags and clocks", "flag", "", (title) => `the flag ${title} is up`],
  ["Items", "item", "has ", (title) => `someone has ${title}`],
  ["Scenes", "scene", "visited ", (title) => `they have been to ${title}`],
  ["Deeds", "deed", "did ", (title) => `someone did this: ${title}`],
  ["Classes", "class", "class ", (title) => `the party has a ${title}`],
  ["Spells and abilities", "talent", "knows ", (title) => `someone knows ${title}`],
  ["Skills", "skill", "knows ", (title) => `someone knows ${title}`],
];
const MEASURES = { gold: "their gold", heroes: "the number of heroes", level: "their highest level", minutes: "the minutes gone by", round: "the round of the fight", enemies: "the enemies standing" };
const STATES = { dark: "they cannot see", wounded: "someone is hurt", "rules d6": "the game is on one die", "rules 2d6": "the game is on two dice", "rules plans": "enemy plans are on" };
const COMPARED = [["", "at all"], [">=", "at least"], [">", "more than"], ["=", "exactly"], ["<", "less than"], ["<=", "at most"], ["!=", "other than"]];
const FACT = /^(not +)?([^<>=!]*?)(?: *(>=|<=|!=|==|[<>=]) *(-?\d*))?$/i;

function parsed(text) {
  const pieces = text.split(/ (and|or) /i);
  const joins = new Set(pieces.filter((_, at) => at % 2).map((word) => word.toLowerCase()));
  const found = pieces.filter((_, at) => at % 2 === 0).map((piece) => FACT.exec(piece.trim()));
  if (joins.size > 1 || /[()≥≤≠]/.test(text) || found.includes(null)) return null;
  return { join: [...joins][0] ?? "and", facts: found.map(([, not, fact, compare, number]) => ({ not: Boolean(not), fact, compare: compare?.replace("==", "=") ?? "", number: number ?? "1" })) };
}

const worded = ({ join, facts }) => facts.map(({ not, fact, compare, number }) => fact && `${not ? "not " : ""}${fact}${compare && ` ${compare} ${number}`}`).join(` ${join} `);

export function conditionControl(value, change, { label, names }) {
  const condition = parsed(value);
  if (!condition) return [h("input", { value, "aria-label": label, oninput: ({ target }) => change(target.value) }), h("span.hint", "This has brackets, or both “and” and “or”, so it is changed as words.")];
  const { facts } = condition;
  const groups = [...FACTS.map(([title, kind, verb, words]) => [title, (names[kind] ?? []).map((each) => [verb + slug(each.id), words(each.title)])]), ["The game", Object.entries({ ...STATES, ...MEASURES })]];
  const known = groups.flatMap(([, options]) => options.map(([fact]) => fact));
  const set = (changes) => change(worded({ ...condition, ...changes }));

  function row(each, at) {
    const edit = (changes) => set({ facts: replaced(facts, at, { ...each, ...changes }) });
    const chosen = known.find((fact) => slug(fact) === slug(each.fact));
    const pick = ({ target }) => edit({ fact: target.value, compare: target.value in MEASURES ? each.compare || ">=" : "" });
    const options = groups.map(([title, listed]) => listed.length > 0 && h("optgroup", { label: title }, listed.map(([fact, words]) => h("option", { value: fact, key: fact }, words))));
    return h(
      "div.fact",
      each.fact && select({ value: each.not ? "not" : "", "aria-label": "True or not", onchange: ({ target }) => edit({ not: Boolean(target.value) }) }, [["", "True:"], ["not", "Not true:"]]),
      h("select.what", { value: chosen ?? each.fact, "aria-label": label, onchange: pick }, !chosen && h("option", { value: each.fact }, each.fact || "Choose…"), options),
      each.fact && !(chosen in STATES) && select({ value: each.compare, "aria-label": "How much", onchange: ({ target }) => edit({ compare: target.value }) }, COMPARED),
      each.compare && h("input", { value: each.number, type: "number", "aria-label": "The number", oninput: ({ target }) => edit({ number: target.value }) }),
      facts.length > 1 && iconButton("Remove this part of the condition", "#x", () => set({ facts: without(facts, at) })),
    );
  }

  const another = () => set({ facts: [...facts, { not: false, fact: known[0], compare: "", number: "1" }] });
  return [
    facts.map(row),
    value && h("div.chips", facts.length > 1 && select({ value: condition.join, "aria-label": "How the parts join", onchange: ({ target }) => set({ join: target.value }) }, [["and", "All of these"], ["or", "Any of these"]]), button("And…", another, { look: "small quiet", icon: "#plus", "aria-label": "Add to the condition" })),
  ];
}
