// Choosing the rules for a question. A table other than 2d6 travels whole, so that a shared address needs no file.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { houseRuleField, onlyRules } from "../house.js";
import { attempt, field, select } from "../ui.js";

export const shelf = {};
export const d6 = () => ({ table: "d6", house: {} });
export const rulesOf = ({ table, house, pack }) => ({ table, house, pack });
export const GRADES = ["easy", "standard", "hard", "very_hard"];
export const EDGES = [["none", "None"], ["advantage", "Advantage"], ["disadvantage", "Disadvantage"]];
export const copyOf = (data) => JSON.parse(JSON.stringify(data));
export const lastOf = (list) => list[list.length - 1];
export const numberOrNull = (typed) => (typed === "" || typed == null ? null : Number(typed));

export const tableOf = ({ table }) => (typeof table === "string" ? shelf.tables[table] : table);
export const gradesOf = (rules) => GRADES.filter((grade) => !tableOf(rules) || grade in tableOf(rules).grades);

function nameOf({ table }) {
  if (typeof table === "string") return table;
  return Object.keys(shelf.tables).find((name) => JSON.stringify(shelf.tables[name]) === JSON.stringify(table)) ?? "";
}

const applying = (name) => shelf.rules[name] ?? ["enemy_attack", "modifier_cap", "enemy_plans"];

/** Rules with an edited table, and whichever of these house rules still apply. */
export const withTable = (table, house = {}) => ({ table, house: onlyRules(house, applying(nameOf({ table }))) });

export const classOf = (name) => shelf.making.classes.find((each) => each.name === name);
export const attributeNames = () => Object.values(shelf.making.wording.attributes);

/** The shelf holds one pack's heroes, classes and enemies at a time. */
export async function stockPack(key, pack = "book") {
  const { ready_made, enemies, making, packs } = await ask("GET", `/lab?${new URLSearchParams({ pack })}`, key);
  Object.assign(shelf, { ready_made, enemies, making, packs });
}

/** `then` is called once the shelf and `rules` have the new pack. */
export function packField(rules, key, then) {
  const choose = async (pack) => {
    await stockPack(key, pack);
    rules.pack = pack;
    then();
  };
  return field("Pack", select({ value: rules.pack ?? "book", onchange: ({ target }) => attempt(() => choose(target.value)) }, Object.entries(shelf.packs)));
}

/** Changes `rules` in place. `only` narrows the house rules to those that bear on the question. */
export function rulesFields(rules, only = () => true) {
  const name = nameOf(rules);

  function choose(chosen) {
    rules.table = ["d6", "2d6"].includes(chosen) ? chosen : shelf.tables[chosen];
    rules.house = onlyRules(rules.house, applying(chosen));
  }

  const titles = { d6: "One die", "2d6": "Two dice", "": `${rules.table.name}, as edited` };
  const choices = [...(name ? [] : [""]), ...Object.keys(shelf.rules)].map((each) => [each, titles[each] ?? each]);
  const houseRule = (rule) => houseRuleField(shelf.house_rules, rules.house, rule);
  const changed = Object.keys(rules.house).length;
  return [
    field("Rules", select({ value: name, onchange: ({ target }) => attempt(() => choose(target.value)) }, choices)),
    h("details.wide", h("summary", `House rules${changed ? ` (${changed})` : ""}`), h("div.fields", [...new Set([...applying(name).filter(only), ...Object.keys(rules.house)])].map(houseRule))),
  ];
}
