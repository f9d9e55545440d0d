// Findings in the forms' own words, each beside the field that it concerns.
import { h } from "../dom.js";
import { icon } from "../ui.js";
import { same } from "./values.js";

// Where parts call one key different things, the first of these has the last word.
const FIRST_PARTS = { adventures: ["Scene", "Choice", "Encounter", "Puzzle", "Roll", "Group", "Adventure"], packs: ["Power", "PackClass", "Enemy", "Plan", "Pack"] };
const KEY = /'([a-z0-9_]+):(?: ([^']*))?'|^'([a-z0-9_]+)'(?= must| needs| can)/g;
// A form's menu lists them by their titles.
const IDS_LISTED = / Choose from: .*$/;

/** Gives a function that puts a form's labels in place of the keys that a message names. */
export function rewording(parts, kind) {
  const labels = new Map();
  for (const part of [...Object.keys(parts), ...[...FIRST_PARTS[kind]].reverse()]) for (const { key, label } of parts[part]) labels.set(key, label);
  const label = (whole, key, value, bare) => (labels.has(key ?? bare) ? `“${labels.get(key ?? bare)}${value ? `: ${value}` : ""}”` : whole);
  return (message) => message.replace(KEY, label).replace(" is missing here. Add it.", " is needed.").replace(IDS_LISTED, " Pick another.");
}

export const isWithin = (place, path) => path.length <= place.length && path.every((step, at) => same(step, place[at]));

/** Gives a function that takes the findings at or below a path. Inner fields are drawn first, and so get theirs first. */
export function claiming(findings) {
  let left = findings.filter(({ place }) => place?.length > 0);
  return (path) => {
    const mine = left.filter(({ place }) => isWithin(place, path));
    if (mine.length > 0) left = left.filter((finding) => !mine.includes(finding));
    return mine;
  };
}

export const findingNotes = (findings) => findings.map(({ kind, said }) => h("p.finding", { class: kind }, icon(kind === "error" ? "#circle-x" : "#triangle-alert"), h("span", said)));
