// Forms' values: a part is an object, a list is a list, and a map is a list of [key, value].
import { slug as slugOf } from "../lab/drafts.js";
import { capital } from "../ui.js";

// Every scene's name is compared at each letter that is typed.
const slugs = new Map();
export const slug = (name) => slugs.get(name) ?? slugs.set(name, slugOf(name)).get(name);
export const same = (one, other) => slug(String(one)) === slug(String(other));
export const isKept = (value) => value !== null && typeof value === "object" && "$kept" in value;
export const pairsOf = (value) => (Array.isArray(value) ? value : []);
export const entryOf = (pairs, key) => pairsOf(pairs).find(([name]) => same(name, key));
export const replaced = (list, at, value) => list.map((each, place) => (place === at ? value : each));
export const without = (list, at) => list.filter((_, place) => place !== at);
export const withEntry = (pairs, key, value) => pairsOf(pairs).map((pair) => (same(pair[0], key) ? [pair[0], value] : pair));
export const titleOf = ([key, entry]) => [entry?.title, entry?.name, entry].find((each) => typeof each === "string" && each.trim()) ?? capital(key.replaceAll("-", " "));

export function moved(list, from, to) {
  const rest = without(list, from);
  return [...rest.slice(0, to), list[from], ...rest.slice(to)];
}

export function freeKey(wanted, taken) {
  for (let number = 1; ; number++) {
    const key = number === 1 ? wanted : `${wanted}${/^[A-Z]| /.test(wanted) ? " " : "-"}${number}`;
    if (!taken.some((each) => same(each, key))) return key;
  }
}

const first = (names, kind, wanted) => (names[kind]?.find(({ id }) => id === wanted) ?? names[kind]?.[0])?.id;
const told = (text) => [{ text: [{ text }] }];
const STARTS = {
  Choice: () => ({ do: "Go on" }),
  Roll: (names) => (first(names, "skill") ? { skill: first(names, "skill", "athletics") } : { attribute: "STR" }),
  Group: (names) => ({ enemy: first(names, "enemy", "goblin") ?? "", count: ["2"] }),
  Encounter: (names) => ({ enemies: [STARTS.Group(names)], lost: told("You come round later, sore all over.") }),
  Trap: () => ({ roll: { attribute: "AGI" }, failure: [{ damage: "1" }] }),
  Parley: () => ({ success: told("They think better of it."), failure: told("They are not in the mood.") }),
  OwnWay: () => ({ allowed: "yes" }),
  Clock: () => ({ size: "4" }),
  Table: () => ({ rows: ["1-3", "4-6"].map((totals) => [totals, []]) }),
  Enemy: () => ({ dl: "3", hp: "3" }),
  Item: () => ({}),
  Skill: () => ({ attribute: "INT" }),
  Power: () => ({ uses: "1", target: "enemy", damage: "2" }),
  Impact: () => ({ target: "self", heal: "1" }),
  Plan: () => ({ when: "attack" }),
  PackClass: () => ({ attacks_with: "STR" }),
  ReadyMade: (names) => ({ hero_class: first(names, "class") }),
};

/** What a new value starts as. */
export function fresh(shape, names) {
  if (shape.kind === "part") return STARTS[shape.part]?.(names) ?? {};
  if (shape.kind === "list") return [fresh(shape.of, names)];
  return shape.kind === "map" ? [] : "";
}
