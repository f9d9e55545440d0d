// Dice, checks and attacks, side by side.

import { h } from "../dom.js";
import { percent } from "../forecast.js";
import { bind, button, capital, field, iconButton, radios, select } from "../ui.js";
import { chart, numbers, swatch, words } from "./chart.js";
import { EDGES, copyOf, d6, gradesOf, lastOf, numberOrNull, rulesFields, rulesOf, tableOf } from "./rules.js";

const MOST = 6;
const VIEWS = [{ value: "exactly", label: "Exactly" }, { value: "at_least", label: "At least" }, { value: "at_most", label: "At most" }];
const check = (changes) => ({ kind: "check", rules: d6(), rating: 3, difficulty: "", dl: 4, grade: "standard", edge: "none", ...changes });
const colour = (at) => `series-${at}`;
const gradeOf = (roll) => (gradesOf(roll.rules).includes(roll.grade) ? roll.grade : "standard");

function asked(roll) {
  if (roll.kind === "dice") return { kind: roll.kind, expression: roll.expression };
  const { kind, rules, edge } = roll;
  const rest = kind === "attack" ? { difficulty: Number(roll.dl) } : { difficulty: tableOf(rules) ? numberOrNull(roll.difficulty) : null, grade: gradeOf(roll) };
  return { kind, rules: rulesOf(rules), edge, rating: Number(roll.rating), ...rest };
}

function checkFields(roll) {
  const number = (label, name, props) => field(label, h("input", { ...bind(roll, name), type: "number", ...props }));
  const [table, attack] = [tableOf(roll.rules), roll.kind === "attack"];
  const [which, house] = rulesFields(roll.rules, (rule) => rule !== "enemy_attack" && (attack || !(rule.startsWith("attack") || rule === "enemy_plans")));
  return h(
    "div.fields.small",
    which,
    field("Roll", select(bind(roll, "kind"), [["check", "Check"], ["attack", "Attack"]])),
    number("Rating", "rating", table ? { min: -100, max: 100 } : { min: 1, max: 6 }),
    attack ? number("Enemy's DL", "dl", { min: 2, max: 6 }) : table && number("Difficulty", "difficulty", { placeholder: table.difficulty }),
    !attack && field("Grade", select({ ...bind(roll, "grade"), value: gradeOf(roll) }, gradesOf(roll.rules).map((grade) => [grade, capital(words(grade))]))),
    field("Edge", select(bind(roll, "edge"), EDGES)),
    house,
  );
}

function form(state) {
  const list = state[state.mode];
  const remove = (at) => list.length > 1 && iconButton(`Remove roll ${at + 1}`, "#x", () => list.splice(at, 1));
  const dice = (roll, at) =>
    h("li.row", swatch(colour(at)), h("input", { ...bind(roll, "expression"), "aria-label": `Roll ${at + 1}`, maxlength: 200, autocapitalize: "off", spellcheck: "false" }), remove(at));
  const card = (roll, at) => h("li.card", h("div.between", h("h3.row", swatch(colour(at)), `Roll ${at + 1}`), remove(at)), checkFields(roll));
  return [
    radios("What is rolled?", state, "mode", [{ value: "dice", label: "Any dice" }, { value: "checks", label: "A check or attack" }], { look: "pills" }),
    h("ul.stack", { key: state.mode }, list.map(state.mode === "dice" ? dice : card)),
    state.mode === "dice" && h("p.hint", "Such as 2d6+1, 4d6kh3 to keep the highest three, or d6! to explode."),
    h("div", button("Compare another", () => list.push(copyOf(lastOf(list))), { look: "small", icon: "#plus", off: list.length >= MOST })),
  ];
}

function result({ keys, series }, state) {
  const plots = series.map(({ label, chances }, at) => ({ label, values: chances, look: colour(at) }));
  const cell = (each, at) => [percent(each.chances[at], 2), each.exact[at] && h("span.hint", each.exact[at])];
  return [
    radios("The chance of", state, "view", VIEWS, { look: "pills" }),
    chart(`The chance of ${words(state.view)} each ${typeof keys[0] === "string" ? "outcome" : "total"}`, keys, plots, { look: "unkeyed", view: state.view }),
    h("ul.findings", series.map(({ label, summary }, at) => h("li", swatch(colour(at)), h("span.words", h("span.name", label), capital(summary))))),
    numbers("Exact fractions", ["Result", ...series.map(({ label }) => label)], keys.map((key, at) => [words(key), ...series.map((each) => cell(each, at))])),
  ];
}

export const rolls = {
  title: "Rolls",
  icon: "#dices",
  about: "The exact chances of any roll, or of several side by side.",
  fresh: () => ({
    mode: "dice",
    view: "exactly",
    dice: ["2d6", "3d6kh2"].map((expression) => ({ kind: "dice", expression })),
    checks: [check(), check({ edge: "advantage" })],
  }),
  question: (state) => ({ rolls: state[state.mode].map(asked), view: state.view }),
  onScreen: { brief: true },
  form,
  result,
};
