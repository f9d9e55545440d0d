// The desk of one who is their own GM.

import { deedList } from "../deeds.js";
import { h } from "../dom.js";
import { fightMoves } from "../foes.js";
import { bringEnemies, endFight } from "../gm/fights.js";
import { reward } from "../gm/overrule.js";
import { conclude } from "../gm/scenes.js";
import { sendAndClose } from "../gm/sending.js";
import { rollTable } from "../gm/tables.js";
import { diceRequest } from "../rolling.js";
import { seat, send } from "../seat.js";
import { bind, button, die, field, form, keptDraft, openSheet, stepButton, submit, toggle } from "../ui.js";
import { soloComposer } from "./composer.js";
import { sendRolled } from "./dice.js";
import { lists } from "./lists.js";

const DANGERS = { slight: "A scuffle", fair: "A fair fight", dire: "More than you can handle, perhaps" };
const draft = keptDraft("next scene", { expected: "" });

function tension() {
  const { tension: now, mood } = seat.view.gm.solo;
  const set = (by) => () => send({ type: "SetTension", tension: now + by });
  const about = now === 1 ? "No die can fall below it." : `Each of two dice that shows less than ${now} is trouble.`;
  return h("div.between", die(now), h("span.words", h("span.name", `Tension ${now}: ${mood.toLowerCase()}`), h("span.hint", about)), stepButton("Lower the tension", "#minus", set(-1), now === 1), stepButton("Raise the tension", "#plus", set(1), now === 6));
}

function nextScene() {
  const go = () => sendRolled("Roll for the scene", 2, { type: "NextScene", ...draft }, () => (draft.expected = ""));
  const expected = () => field("What do you expect next?", h("input", { ...bind(draft, "expected"), maxlength: 80, autofocus: true, placeholder: "The mill, after dark" }), "Leave it empty, and the dice pick a place.");
  openSheet("The next scene", () => seat.view.gm?.solo && form(".stack", go, expected(), tension(), h("div.buttons", submit("See what happens", { icon: "#dices" }))));
}

function pickFight() {
  const find = ([danger, label]) => button(label, () => sendAndClose({ type: "FindFight", danger }), { look: "row", icon: "#dices" });
  openSheet("What sort of fight?", () => h("div.menu", Object.entries(DANGERS).map(find), button("Choose the enemies myself", bringEnemies, { look: "row", icon: "#swords" })));
}

async function setRealDice(real_dice) {
  for (const each of seat.view.party) {
    if (!each.bot && each.real_dice !== real_dice) await send({ type: "SetControl", hero: each.sheet.name, real_dice });
  }
}

function more() {
  const item = (label, name, action) => button(label, action, { look: "row", icon: name });
  return h(
    "details.drawer",
    h("summary", "More"),
    h(
      "div.menu",
      item("Reward or rest", "#gift", reward),
      item("Roll on a table", "#table", rollTable),
      item("End the tale", "#flag", conclude),
      item("Use the full GM's screen", "#book-open", () => send({ type: "PlayAlone", on: false })),
      toggle("I roll real dice", seat.view.party.some((each) => each.real_dice && !each.bot), setRealDice),
      h("p.hint", "For HP, items and the sheet, choose a hero in the list."),
    ),
  );
}

export function soloDesk() {
  const { fight, gm } = seat.view;
  // In a fight the moves come first, so the box goes below them.
  if (fight) return [diceRequest(), fightMoves(), soloComposer(), h("div.chips", button("Reinforce", bringEnemies, { look: "small" }), button("End the fight", endFight, { look: "small" })), more()];
  const prompt = ([kind, label]) => button(kind === "words" ? "Two words" : label.replace(/^An? (.)/, (_, first) => first.toUpperCase()), () => sendRolled(`Roll for ${label.toLowerCase()}`, 2, { type: "DrawPrompt", prompt: kind }), { look: "small" });
  return [
    diceRequest(),
    h("div.onward", button(["Next scene", die(gm.solo.tension), h("span.unseen", `, at tension ${gm.solo.tension}`)], nextScene, { look: "primary" }), button("Fight", pickFight, { icon: "#swords" })),
    h("fieldset", h("legend.label", "Stuck? Draw a prompt"), h("div.prompts", Object.entries(gm.solo.prompts).map(prompt))),
    // An empty table's one written choice would end the tale at a tap.
    deedList((deed) => deed.section !== "story" || !gm.detour),
    lists(),
    more(),
  ];
}
