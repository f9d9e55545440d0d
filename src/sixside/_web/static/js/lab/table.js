// Editing a result table, and seeing what it really does.

import { ask, download } from "../api.js";
import { h } from "../dom.js";
import { percent } from "../forecast.js";
import { attempt, bind, button, capital, confirmThat, field, icon, iconButton, notify, radios, select } from "../ui.js";
import { addressOf, leftIn } from "./address.js";
import { chart, numbers, words } from "./chart.js";
import { band, dataOf, draftOf, mistakeIn, outcomeId, slug, specialsNaming, whyUnplayable } from "./drafts.js";
import { EDGES, GRADES, lastOf, shelf, withTable } from "./rules.js";

const fromShelf = (name) => draftOf({ ...shelf.tables[name], name: shelf.own.includes(name) ? name : `my-${name}` });
const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

/** Huge whole numbers are divided as such, since they may be past the range of a float. */
function decimal(fraction) {
  const [top, bottom = 1] = fraction.split("/");
  return Number((BigInt(top) * 10n ** 15n) / BigInt(bottom)) / 1e15;
}

function outcomeRow({ draft, grade }, outcome, at) {
  let before = outcome.name;
  const rename = () => {
    for (const [special, prefix] of specialsNaming(draft, before)) draft[special] = prefix + outcome.name;
    before = outcome.name;
  };
  const remove = () => {
    draft.outcomes.splice(at, 1);
    const orphans = draft.outcomes.some(({ name }) => name === outcome.name) ? [] : specialsNaming(draft, outcome.name);
    for (const [special] of orphans) draft[special] = "";
    if (orphans.length) notify(`A special roll gave ${words(outcome.name)}, so it is no longer special.`);
  };
  const start = h("input", { ...bind(outcome.from, grade), type: "number", min: -100, max: 100, "aria-label": `The lowest total for ${outcome.name}` });
  return h(
    "li",
    h("input", { ...bind(outcome, "name", rename), maxlength: 40, "aria-label": `The name of outcome ${at + 1}` }),
    at ? start : h("span.hint", band(draft, grade, at)),
    h("input", { ...bind(outcome, "succeeds"), "aria-label": `${outcome.name} counts as a success` }),
    iconButton(`Remove ${outcome.name}`, "#x", remove, { off: draft.outcomes.length <= 2 }),
  );
}

function bands(state) {
  const { draft } = state;
  const { outcomes, grades } = draft;
  const addOutcome = () => outcomes.push({ name: `outcome ${outcomes.length + 1}`, succeeds: true, from: Object.fromEntries(grades.map((grade) => [grade, Number(lastOf(outcomes).from[grade]) + 2])) });

  function addGrade(grade) {
    for (const { from } of outcomes) from[grade] = Number(from.standard) + 2 * (GRADES.indexOf(grade) - 1);
    draft.grades = GRADES.filter((each) => each === grade || grades.includes(each));
    state.grade = grade;
  }

  const dropGrade = () => ((draft.grades = grades.filter((each) => each !== state.grade)), (state.grade = "standard"));
  return h(
    "div.card",
    grades.length > 1 && radios("Grade", state, "grade", grades.map((value) => ({ value, label: capital(words(value)) })), { look: "pills" }),
    h("ul.bands", h("li.label", { "aria-hidden": true }, h("span", "Outcome"), h("span", "From"), h("span.last", "Succeeds")), outcomes.map((outcome, at) => outcomeRow(state, outcome, at))),
    h(
      "div.chips",
      button("Outcome", addOutcome, { look: "small", icon: "#plus", "aria-label": "Add an outcome", off: outcomes.length >= 8 }),
      GRADES.filter((grade) => !grades.includes(grade)).map((grade) => button(`${capital(words(grade))} grade`, () => addGrade(grade), { look: "small", icon: "#plus", key: grade })),
      state.grade !== "standard" && button("Remove this grade", dropGrade, { look: "small" }),
    ),
  );
}

function specials({ draft }) {
  const names = draft.outcomes.map(({ name }) => name);
  const always = (list) => [...new Set(list)].map((name) => [name, `Always ${words(name)}`]);
  const choice = (label, key, options) => field(label, select(bind(draft, key), options.some(([value]) => value === draft[key]) ? options : [...options, ...always([draft[key]])]));
  const number = (label, key, hint, props) => field(label, h("input", { ...bind(draft, key), type: "number", ...props }), hint);
  return h(
    "div.fields.small",
    choice("All 1s", "double_ones", [["", "Not special"], ...names.map((name) => [`at_best_${name}`, `At best ${words(name)}`]), ...always([...names, "fumble"])]),
    choice("All 6s", "double_sixes", [["", "Not special"], ["once", "Roll again, once"], ["repeat", "Keep rolling again"], ...always([...names, "critical"])]),
    number("Cap", "cap", "On the modifier, either way", { min: 0, placeholder: "None" }),
    field("Advantage", select(bind(draft, "advantage_dice"), [["1", "One more die"], ["2", "Two more dice"]])),
    number("Difficulty", "difficulty", "Where none is given"),
    number("Enemies' target", "enemy_target", "Added to a hero's AGI"),
  );
}

function keeping(state, key) {
  const [table, unplayable] = [dataOf(state.draft), whyUnplayable(state.draft)];
  const save = async (replace) => {
    // A table may be there although the answer was lost, and the next try should offer to replace it.
    await ask("POST", "/lab/tables", key, { table, replace }).finally(shelf.refresh);
    notify(unplayable ? "Saved, for single checks." : "Saved. It is offered when you host a game.");
  };
  const fight = leftIn("fight");
  const taken = shelf.own.includes(slug(table.name));
  return h(
    "div.stack.ruled",
    field("Its name", h("input", { ...bind(state.draft, "name"), maxlength: 60 })),
    h(
      "div.chips",
      key && button("Save to my tables", () => (taken ? confirmThat(`Replace your table ${table.name}?`, "Replace it", () => save(true)) : save(false)), { look: "small", icon: "#save" }),
      button("Table file", () => download("/lab/table-file", null, `${table.name}.yaml`, { table }), { look: "small", icon: "#download" }),
      !unplayable && h("a.button.small", { href: addressOf("fight", { ...fight, rules: withTable(table, fight.rules?.house) }) }, icon("#swords"), "Try it in a fight"),
    ),
    unplayable && h("p.hint", unplayable),
  );
}

function form(state, key, study) {
  const load = ({ target }) => attempt(() => target.value && Object.assign(state, { draft: fromShelf(target.value), grade: "standard" }));
  return [
    h(
      "div.fields.small",
      field("Start from", select({ value: "", onchange: load }, [["", "Choose a table…"], ...Object.keys(shelf.tables).map((name) => [name, name])])),
      field("Dice", select(bind(state.draft, "dice"), [1, 2, 3].map((count) => [String(count), `${count}d6`]))),
    ),
    study && h("div.preview", { "aria-hidden": true }, outcomeChart(study, state, "short unkeyed")),
    bands(state),
    specials(state),
    keeping(state, key),
  ];
}

const modifiersOf = ({ outcomes }) => Object.keys(outcomes).map(Number).sort((a, b) => a - b);

function outcomeChart(study, state, size) {
  const { outcomes, coin_toss } = study;
  const shown = modifiersOf(study).filter((modifier) => Math.abs(modifier - coin_toss - 1) < 10);
  const names = Object.keys(outcomes[0]);
  const good = dataOf(state.draft).successes.map(outcomeId);
  const [bad, won] = [false, true].map((wanted) => names.filter((name) => good.includes(name) === wanted));
  const look = (name) => (won.includes(name) ? `good-${Math.min(2, won.indexOf(name))}` : `bad-${Math.min(2, bad.length - 1 - bad.indexOf(name))}`);
  const series = names.map((name) => ({ label: words(name), look: look(name), values: shown.map((modifier) => decimal(outcomes[modifier][name])) }));
  return chart("Each outcome's chance, by rating minus difficulty", shown.map(signed), series, { stacked: true, look: size });
}

function result(study, state) {
  const { outcomes, success, findings } = study;
  const names = Object.keys(outcomes[0]);
  const cell = (fraction) => [percent(decimal(fraction), 2), fraction.length < 20 && h("span.hint", fraction)];
  return [
    radios("Edge", state, "edge", EDGES.map(([value, label]) => ({ value, label })), { look: "pills" }),
    outcomeChart(study, state),
    h("ul.findings.prose", findings.map((finding) => h("li", finding))),
    numbers("Exact fractions", ["Modifier", ...names.map(words), "Succeeds"], modifiersOf(study).map((modifier) => [signed(modifier), ...names.map((name) => cell(outcomes[modifier][name])), cell(success[modifier])])),
  ];
}

export const table = {
  title: "Tables",
  icon: "#table-2",
  about: "Change a result table, and see what it really does.",
  fresh: () => ({ draft: fromShelf("2d6"), grade: "standard", edge: "none" }),
  mistake: (state) => mistakeIn(state.draft),
  question: ({ draft, grade, edge }) => ({ rules: { table: dataOf(draft) }, grade, edge }),
  form,
  result,
};
