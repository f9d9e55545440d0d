// Real dice for the oracle, scenes and prompts.

import { h } from "../dom.js";
import { facePicker } from "../rolling.js";
import { seat, send } from "../seat.js";
import { closeSheet, openSheet } from "../ui.js";

/** Sends a command that rolls `count` dice, first asking for their faces if this player rolls their own. */
export async function sendRolled(title, count, command, then) {
  const state = {};
  async function finish(faces) {
    await send({ ...command, faces });
    then?.();
    closeSheet();
  }
  if (seat.view.party.some((each) => each.real_dice && !each.bot)) openSheet(title, () => h("div", facePicker(count, state, finish)));
  else await finish([]);
}
