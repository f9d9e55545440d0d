// A clock for the enemies to fill. Only their plans can fill one, so choosing it turns plans on.

import { attempt, bind, field, select } from "../ui.js";

const SIZES = [2, 3, 4, 5, 6, 8, 10, 12].map((size) => [String(size), `A clock of ${size}`]);
const PACES = [
  ["1", "Every turn"],
  ["2", "Every other turn"],
  ["3", "Every third turn"],
];

export const noStake = () => ({ size: "", by: "", every: "2" });
const sizeOf = ({ rules, stake }) => (rules.house.enemy_plans === "on" ? stake.size : "");
const kindsOf = ({ squads }) => [...new Set(squads.map(({ name }) => name.trim() || "Enemy"))];
/** Once the chosen kind has left the fight, everyone goes for the clock. */
const fillerOf = (state) => (kindsOf(state).includes(state.stake.by) ? state.stake.by : "");

export function stakeOf(state) {
  if (!sizeOf(state)) return null;
  return { size: Number(state.stake.size), by: [fillerOf(state)].filter(Boolean), every: Number(state.stake.every) };
}

export function stakeFields(state) {
  function choose(size) {
    state.stake.size = size;
    if (size) state.rules.house.enemy_plans = "on";
  }

  const onchange = ({ target }) => attempt(() => choose(target.value));
  const fillers = [["", "All enemies"], ...kindsOf(state).map((name) => [name, name])];
  return [
    field("Stake", select({ value: sizeOf(state), onchange }, [["", "None"], ...SIZES]), "It turns on enemy plans"),
    Boolean(sizeOf(state)) && [
      field("Filled by", select({ ...bind(state.stake, "by"), value: fillerOf(state) }, fillers)),
      field("How often", select(bind(state.stake, "every"), PACES)),
    ],
  ];
}
