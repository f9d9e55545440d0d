// A player's own roll, shown large for a moment: the die lands, and then comes the result.
import { h } from "./dom.js";
import { mine, seat } from "./seat.js";
import { die } from "./ui.js";

let landed = null;

/** Call it with each new view. Dice that a player has just thrown on a real table need no showing. */
export function noteRoll(grew) {
  if (!grew || !seat.justActed()) return;
  const names = mine().flatMap((each) => (each.bot || each.real_dice ? [] : [each.sheet.name]));
  const number = seat.lines.findIndex((line, at) => at >= seat.freshFrom && line.kind === "roll" && line.dice.length > 0);
  const line = seat.lines[number];
  landed = line && !line.folded && line.dice.length <= 5 && names.some((name) => line.text.startsWith(`${name} `)) ? { number, line } : null;
}

export function landing() {
  if (!landed) return null;
  const { number, line } = landed;
  const dice = line.dice.map((each) => die(each.face, !each.kept && "dropped"));
  return h("div.landing", { key: number, class: line.tone, "aria-hidden": true }, h("div.thrown", dice), h("p", line.text));
}
