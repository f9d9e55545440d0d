// Choosing house rules. A `house` holds only those that differ from the standard game.

import { attempt, field, select } from "./ui.js";

/** `offered` is every house rule, as the server describes it. */
export function houseRuleField(offered, house, name) {
  const { title, standard, values } = offered[name];
  const now = house[name] ?? standard;
  const change = ({ target }) => attempt(() => (target.value === standard ? delete house[name] : (house[name] = target.value)));
  // An object lists any keys that are numbers first, wherever they were written.
  const choices = [...new Set([standard, ...Object.keys(values), now])];
  return field(title, select({ value: now, onchange: change }, choices.map((value) => [value, values[value] ?? value])));
}

export const onlyRules = (house, names) => Object.fromEntries(Object.entries(house).filter(([name]) => names.includes(name)));
