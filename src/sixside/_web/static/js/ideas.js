// "I try to…", and answering a puzzle.

import { deedButton, odds } from "./deeds.js";
import { h } from "./dom.js";
import { inquiry } from "./inquiry.js";
import { attributeName, circumstances, member, mine, post, seat, send, sendTyped } from "./seat.js";
import { bind, capital, closeSheet, form, keptDraft, openSheet, radios, select, submit } from "./ui.js";

const draft = keptDraft("ideas", { idea: "", hero: "", answer: "" });
let lastTurn = null;

async function weigh(hero, text) {
  const first = await post("/ideas", { hero, text });
  const [asking, then] = [inquiry(), JSON.stringify(circumstances())];
  const state = { attribute: first.attribute, aim: null, target: null };
  openSheet(`${hero} tries: ${text}`, () => {
    const { deeds, fight } = seat.view;
    const { answer, pending } = JSON.stringify(circumstances()) === then ? {} : asking(`/games/${seat.game}/ideas`, seat.token, { hero, text }, circumstances());
    const idea = answer ?? first;
    if (!(state.aim in idea.aims)) [state.aim] = Object.keys(idea.aims);
    const listed = deeds.filter((deed) => idea.deeds.includes(deed.id));
    const foes = (fight?.order ?? []).filter((each) => each.enemy).map(({ name }) => ({ value: name, label: name }));
    const aimed = foes.length > 0 && state.aim === "distraction";
    state.target ??= foes[0]?.value;
    const attributes = Object.entries(idea.chances).map(([name, chance]) => ({ value: name, label: attributeName(name), about: name === idea.attribute ? "Sounds right" : chance.needs, aside: odds(chance) }));
    const aims = Object.entries(idea.aims).map(([aim, about]) => ({ value: aim, label: capital(aim), about: capital(about) }));
    const roll = async () => {
      await send({ type: "Improvise", hero, text, attribute: state.attribute, aim: state.aim, target: aimed ? state.target : null });
      draft.idea = "";
      closeSheet();
    };
    const own =
      aims.length > 0 &&
      form(
        ".stack",
        roll,
        radios(listed.length ? "Or roll it as your own idea, with" : "Which attribute is that?", state, "attribute", attributes, { look: "cards pairs" }),
        radios("What is it for?", state, "aim", aims),
        aimed && radios("Who is distracted?", state, "target", foes, { look: "pills" }),
        h("p.hint", `An idea cannot do the job by itself. If it fails, ${hero} has disadvantage on the next roll.`),
        h("div.buttons.pinned", submit("Roll", { icon: "#dices", off: !state.attribute || pending })),
      );
    const meant = listed.length > 0 && h("div", { onclick: () => (draft.idea = "") }, h("p.label", "Do you mean this?"), h("div.deeds", listed.map(deedButton)));
    return h("div.stack", meant, own, !meant && !own && h("p", `${hero} has no fresh idea to try just now.`));
  });
}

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
    () => text && (human_gm ? propose() : weigh(hero, text)),
    h("label.label", { for: "idea" }, "I try to…"),
    h(
      "div.row",
      heroes.length > 1 && select({ ...bind(draft, "hero"), "aria-label": "Who tries" }, heroes.map((name) => [name, name])),
      h("input", { id: "idea", ...bind(draft, "idea"), maxlength: 200, placeholder: "do something clever", enterkeyhint: "send" }),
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
