// A result table as it is edited: each outcome starts at a total and runs up to the next, so there can be no gap.

import { GRADES, numberOrNull } from "./rules.js";

const ROLL_AGAIN = ["once", "repeat"];

const SPECIALS = ["double_ones", "double_sixes"];

/** A name as the server keeps it. Going through capitals folds case as Python does, so that ß is ss. */
export function slug(name) {
  const bare = name.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "");
  const folded = Array.from(bare, (letter) => letter.toUpperCase().toLowerCase()).join("");
  return (folded.normalize("NFC").match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).join("-");
}

export const outcomeId = (name) => slug(name).replaceAll("-", "_");

/** The special rolls that name an outcome, each with what it says before the name. */
export function specialsNaming(draft, name) {
  const all = SPECIALS.flatMap((special) => ["", "at_best_"].map((prefix) => [special, prefix]));
  return all.filter(([special, prefix]) => draft[special] && draft[special] === prefix + name);
}

/** Why a table cannot run fights and games, if it cannot. */
export function whyUnplayable(draft) {
  const need = "To run fights and games,";
  if (draft.outcomes.map(({ name }) => outcomeId(name)).join() !== "mishap,failure,success,critical") return `${need} a table needs just these outcomes, in order: mishap, failure, success and critical.`;
  return dataOf(draft).successes.map(outcomeId).join() === "success,critical" ? null : `${need} just success and critical must count as successes.`;
}

export function draftOf({ grades, successes, format, ...rest }) {
  const starts = (name) => Object.fromEntries(Object.entries(grades).map(([grade, bands]) => [grade, parseInt(bands[name])]));
  const outcomes = Object.keys(grades.standard).map((name) => ({ name, succeeds: successes.includes(name), from: starts(name) }));
  const sixes_succeed = !rest.double_sixes || ROLL_AGAIN.includes(rest.double_sixes) || successes.includes(rest.double_sixes);
  return { double_ones: "", double_sixes: "", cap: "", ...rest, sixes_succeed, outcomes, grades: GRADES.filter((grade) => grade in grades) };
}

export function band({ outcomes }, grade, at) {
  const [low, next] = [at, at + 1].map((place) => Number(outcomes[place]?.from[grade]));
  if (at === outcomes.length - 1) return `${low}+`;
  return at ? `${low} to ${next - 1}` : `${next - 1} or less`;
}

/** What the server would find harder to explain. */
export function mistakeIn(draft) {
  const names = draft.outcomes.map(({ name }) => slug(name).replaceAll("-", " "));
  if (names.some((name, at) => !/\p{L}/u.test(name) || names.indexOf(name) < at)) return "Give each outcome a name of its own, with a letter in it.";
  for (const grade of draft.grades) {
    const starts = draft.outcomes.map(({ from }) => numberOrNull(from[grade]));
    const blank = starts.findIndex((start, at) => at && !Number.isInteger(start));
    if (blank > 0) return `Say at which whole number ${names[blank]} starts.`;
    const early = starts.findIndex((start, at) => at > 1 && start <= starts[at - 1]);
    if (early > 0) return `The bands for ${names[early - 1]} and ${names[early]} overlap. Start ${names[early]} above ${starts[early - 1]}.`;
  }
  return null;
}

export function dataOf(draft) {
  const { name, outcomes, double_ones, double_sixes, sixes_succeed } = draft;
  const bands = (grade) => Object.fromEntries(outcomes.map((outcome, at) => [outcome.name, band(draft, grade, at)]));
  const ownOutcome = double_sixes && !ROLL_AGAIN.includes(double_sixes) && !outcomes.some((outcome) => outcomeId(outcome.name) === outcomeId(double_sixes));
  return {
    name: name.trim() || "custom",
    ...Object.fromEntries(["dice", "difficulty", "enemy_target", "advantage_dice"].map((key) => [key, Number(draft[key])])),
    successes: [...outcomes.filter((outcome) => outcome.succeeds).map((outcome) => outcome.name), ...(ownOutcome && sixes_succeed ? [double_sixes] : [])],
    double_ones: double_ones || null,
    double_sixes: double_sixes || null,
    cap: numberOrNull(draft.cap),
    grades: Object.fromEntries(draft.grades.map((grade) => [grade, bands(grade)])),
  };
}
