// "I try to…", and answering a puzzle.

import { h } from "./dom.js";
import { hearWords } from "./proposal.js";
import { member, mine, seat, sendTyped } from "./seat.js";
import { bind, form, keptDraft, select, submit } from "./ui.js";

const draft = keptDraft("ideas", { idea: "", hero: "", answer: "" });
let lastTurn = null;

export function ideaBox() {
  const { human_gm, ideas, fight, gm } = seat.view;
  const played = mine().filter((each) => !each.bot).map((each) => each.sheet.name);
  if (!played.length || gm) return null;
  const able = played.filter((name) => ideas.includes(name));
  const heroes = able.length ? able : played;
  const newTurn = fight?.turn !== lastTurn && !draft.idea && fight?.turn;
  lastTurn = fight?.turn;
  draft.hero = [newTurn, draft.hero, heroes[0]].find((name) => heroes.includes(name));
  const [hero, text] = [draft.hero, draft.idea.trim()];
  const propose = () => sendTyped("ideas", "idea", { type: "Propose", hero, text });
  const waiting = member(hero).proposal;
  return form(
    ".saying",
    () => text && (human_gm ? propose() : hearWords(text, draft)),
    h("label.label", { for: "idea" }, "I try to…"),
    h(
      "div.row",
      human_gm && heroes.length > 1 && select({ ...bind(draft, "hero"), "aria-label": "Who tries" }, heroes.map((name) => [name, name])),
      h("input", { id: "idea", ...bind(draft, "idea"), maxlength: 200, placeholder: human_gm ? "do something clever" : "look, ask, or do something clever", enterkeyhint: "send" }),
      submit(null, { icon: "#send", "aria-label": "Try it", off: !text }),
    ),
    waiting && h("p.hint", `The GM is thinking about "${waiting}".`),
  );
}

export function answerBox() {
  const { puzzle, gm } = seat.view;
  if (!puzzle || !(gm || mine().length)) return null;
  const answer = () => sendTyped("ideas", "answer", { type: "Answer", text: draft.answer });
  return form(
    ".saying",
    () => draft.answer.trim() && answer(),
    h("label.label", { for: "answer" }, `Your answer (${puzzle.tries_left} ${puzzle.tries_left === 1 ? "try" : "tries"} left)`),
    h("div.row", h("input", { id: "answer", ...bind(draft, "answer"), maxlength: 200 }), submit("Answer", { off: !draft.answer.trim() })),
  );
}
