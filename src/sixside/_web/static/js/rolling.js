// Typing in real dice.

import { h, onDrawn } from "./dom.js";
import { seat, send } from "./seat.js";
import { FACES, button, die, form, radios, submit } from "./ui.js";

/** `done` is given the faces, or none to have the computer roll. */
export function facePicker(count, state, done) {
  const names = Array.from({ length: count }, (_, at) => `die${at}`);
  const faces = names.map((name) => state[name]);
  const options = FACES.map((face) => ({ value: face, label: h("span.unseen", face), art: die(face) }));
  return form(
    ".stack",
    () => faces.every(Boolean) && done(faces),
    names.map((name, at) => radios(count > 1 ? `Die ${at + 1}` : "What did you roll?", state, name, options, { look: "faces-to-pick" })),
    h("div.buttons", button("Roll for me", () => done([])), submit("That's my roll", { off: !faces.every(Boolean) })),
  );
}

let picked = {};
let pickedFor = null;
let linesSeen = null;
let unannounced = false;

// A tie or double 6s asks for more dice with no new line of story, so nothing else would bring the card into sight.
onDrawn(() => {
  if (unannounced) document.getElementById("dice")?.scrollIntoView({ block: "nearest" });
  unannounced = false;
});

export function diceRequest() {
  const { dice, host } = seat.view;
  // Two prompts running can read the same, but then a roll has come between them.
  const prompt = dice && JSON.stringify([dice, seat.lines.filter((line) => line.kind === "roll").length]);
  if (prompt !== pickedFor) [picked, pickedFor, unannounced] = [{}, prompt, seat.lines.length === linesSeen];
  linesSeen = seat.lines.length;
  if (!dice) return null;
  if (!dice.yours) {
    const nudge = () => send({ type: "PlayFor", hero: dice.hero });
    return host && h("div", button(`Roll for ${dice.hero}`, nudge, { look: "small", icon: "#dices" }));
  }
  function done(faces) {
    picked = {};
    return send({ type: "EnterDice", hero: dice.hero, faces });
  }
  return h("div.card.urgent", { id: "dice" }, h("p.name", dice.request), h("p.hint", dice.hope), facePicker(dice.count, picked, done));
}
