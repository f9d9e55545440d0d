// The one box of solo play. What is in it can be written down, asked of the oracle, or rolled for.

import { odds } from "../deeds.js";
import { h } from "../dom.js";
import { sendAndClose } from "../gm/sending.js";
import { inquiry } from "../inquiry.js";
import { attributeName, circumstances, seat, sendTyped, standingHeroes } from "../seat.js";
import { attempt, bind, button, form, keptDraft, notify, openSheet, radios, submit } from "../ui.js";
import { sendRolled } from "./dice.js";

const LONGEST_ASKED = 200;
const LIKELIHOODS = [["likely", "Likely"], ["even", "Even odds"], ["unlikely", "Unlikely"]];
const GRADES = [["easy", "Easy"], ["standard", "Standard"], ["hard", "Hard"], ["very_hard", "Very hard"]].map(([value, label]) => ({ value, label }));
const draft = keptDraft("alone", { text: "" });

/** Runs `use` with the box's words, or says what they should be. */
const withWords = (wanted, use) => () => {
  const text = draft.text.trim();
  if (text && text.length <= LONGEST_ASKED) return use(text);
  notify(text ? `That is a lot to put to the dice: ${LONGEST_ASKED} characters at most.` : `First type ${wanted}.`);
  document.getElementById("alone-words").focus();
};

const clear = () => (draft.text = "");

function askOracle(question) {
  const ask = (likelihood) => () => sendRolled("Roll for the oracle", likelihood === "even" ? 1 : 2, { type: "AskOracle", question, likelihood }, clear);
  const choice = ([value, label]) => button(label, ask(value), { look: value === "even" && "primary", autofocus: value === "even" });
  openSheet("How likely is a yes?", () => h("div.stack", h("p.blurb", question), h("div.thirds", LIKELIHOODS.map(choice))));
}

function tryIt(text) {
  const heroes = () => (seat.view.fight ? standingHeroes().filter((name) => name === seat.view.fight.turn) : standingHeroes());
  const state = { hero: heroes()[0], grade: "standard" };
  const asking = inquiry();
  const weighed = () => asking(`/games/${seat.game}/tries`, seat.token, { text, ...state }, circumstances());
  const roll = (attribute) => () => sendAndClose({ type: "TryIt", text, attribute, ...state }).then(clear);
  function way(attribute) {
    const chance = weighed().answer?.[attribute];
    const words = h("span.words", h("span.name", attributeName(attribute)), h("span.hint", chance?.why));
    return h("button.deed", { type: "button", key: attribute, onclick: (event) => event.detail < 2 && attempt(roll(attribute)) }, words, odds(chance));
  }
  const render = () =>
    h(
      "div.stack",
      h("p.blurb", text),
      heroes().length > 1 && radios("Who tries?", state, "hero", heroes().map((value) => ({ value, label: value })), { look: "pills" }),
      radios("How hard is it?", state, "grade", GRADES, { look: "pills" }),
      weighed().problem && h("p.warning", { role: "status" }, weighed().problem),
      h("div.deeds", Object.keys(seat.view.wording.attributes).map(way)),
      seat.view.fight && h("p.hint", "It takes the turn. If it works, the first enemy is distracted."),
    );
  if (state.hero) openSheet("What does it call on?", render);
  else notify("No hero can roll just now.");
}

export function soloComposer() {
  const write = () => draft.text.trim() && sendTyped("alone", "text", { type: "Tell", text: draft.text.trim() });
  const ask = withWords("a yes-or-no question", askOracle);
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    attempt(draft.text.trim().endsWith("?") ? ask : write);
  };
  return form(
    ".composer.alone",
    write,
    h("textarea", { ...bind(draft, "text"), id: "alone-words", onkeydown, rows: 2, maxlength: 4000, "aria-label": "Your words", placeholder: "Write what happens, a yes-or-no question, or what you try" }),
    h("div.thirds", submit("Write", { icon: "#feather", look: "" }), button("Ask", ask, { icon: "#circle-question-mark" }), button("Try", withWords("what you try", tryIt), { icon: "#dices" })),
  );
}
