// The GM's desk: what is waiting for them, the written scene, and their tools.

import { deedList, pollNote } from "../deeds.js";
import { h } from "../dom.js";
import { answerBox } from "../ideas.js";
import { printAtTheTable } from "../printing.js";
import { diceRequest } from "../rolling.js";
import { seat, send } from "../seat.js";
import { soloDesk } from "../solo/desk.js";
import { bind, button, field, form, icon, iconButton, keptDraft, radios, submit, toggle } from "../ui.js";
import { brief, secrets } from "./book.js";
import { askCheck } from "./checks.js";
import { clockControls, ownClocks, startClock } from "./clocks.js";
import { bringEnemies, endFight, enemyTurn, fightForecast, hiddenEnemies } from "./fights.js";
import { setFlags } from "./flags.js";
import { reward } from "./overrule.js";
import { conclude, jump, makeScene } from "./scenes.js";
import { sparkButtons, sparkCard } from "./sparks.js";
import { rollTable } from "./tables.js";

const CUES = { trap: "Spring the trap", fight: "Start the fight", puzzle: "Pose the puzzle" };

const SKIPPED = { trap: "If you skip it, it never springs.", fight: "If you skip it, it counts as won.", puzzle: "If you skip it, it counts as solved." };

export function setGm(changes) {
  const { by_hand = false, show_choices = true } = seat.view.gm ?? {};
  return send({ type: "SetGm", human: true, by_hand, show_choices, ...changes });
}

const kept = keptDraft("twist", { form: null });
let twistsSeen = 0;

function twistCard() {
  const { twist } = seat.view.gm;
  if (twist?.text !== kept.form?.about) kept.form = null;
  if (!twist) return null;
  const suggest = () => twist.descriptions[twistsSeen++ % twist.descriptions.length];
  const options = Object.entries(twist.consequences).map(([value, label], at) => ({ value, label, about: !at && "The usual" }));
  const state = (kept.form ??= { about: twist.text, text: suggest() });
  if (!(state.consequence in twist.consequences)) state.consequence = options[0].value;
  const settle = async () => (await send({ type: "SettleTwist", consequence: state.consequence, text: state.text }), (kept.form = null));
  return form(
    ".card.urgent",
    settle,
    h("p.name", twist.text),
    radios("What comes of it?", state, "consequence", options),
    h("div.row.end", field("Tell it", h("textarea", { ...bind(state, "text"), rows: 2, maxlength: 4000 })), iconButton("Suggest other words", "#dices", () => (state.text = suggest()))),
    h("div.buttons", submit("Make it so")),
  );
}

const replies = keptDraft("replies", {});

function proposalCard({ hero, text, attribute, skill }) {
  const idea = `${hero}: ${text}`;
  const answer = (works) => async () => (await send({ type: "AnswerProposal", hero, works, text: replies[idea] ?? "" }), delete replies[idea]);
  return h(
    "div.card.urgent",
    { key: hero },
    h("p", h("b", `${hero} tries: `), text),
    h("input", { ...bind(replies, idea), maxlength: 4000, "aria-label": `What happens when ${hero} tries it`, placeholder: "What happens (if you like)" }),
    h(
      "div.chips",
      button("Roll for it", () => askCheck({ heroes: [hero], what: text, attribute, skill, answers: true }), { look: "small primary", icon: "#dices" }),
      button("It works", answer(true), { look: "small" }),
      button("It can't", answer(false), { look: "small" }),
    ),
  );
}

function cueCard() {
  const { cue } = seat.view.gm;
  const give = (skip) => () => send({ type: "Cue", part: cue, skip });
  return cue && h("div.card.urgent", h("p.name", `This scene has a ${cue}.`), h("p.hint", SKIPPED[cue]), h("div.chips", button(CUES[cue], give(false), { look: "primary" }), button("Skip it", give(true))));
}

function waitingOn(hero) {
  const rolls = seat.view.gm.checks.filter(({ name }) => name === hero).map(({ about }) => about);
  return h("div.between", { key: hero }, h("span.hint", `Waiting for ${hero} to roll: ${rolls.join(", then ")}`), iconButton(`Stop waiting for ${hero}: ${rolls[0]}`, "#x", () => send({ type: "DropCheck", hero })));
}

export function toolbox() {
  const { fight, gm } = seat.view;
  if (gm.solo) return null;
  const tool = (label, name, action) => button(label, action, { look: "tool", icon: name, key: name });
  const tools = h(
    "div.tools",
    tool("Ask for a check", "#dices", askCheck),
    tool(fight ? "Reinforce" : "Start a fight", "#swords", bringEnemies),
    tool("Reward or rest", "#gift", reward),
    fight ? tool("Skip this turn", "#footprints", () => send({ type: "SkipTurn" })) : tool("New scene", "#sparkles", makeScene),
    tool("Jump to a scene", "#map", jump),
    fight ? tool("End the fight", "#shield", endFight) : tool("End the tale", "#flag", conclude),
  );
  return h("section.toolbox.stack", { "aria-label": "The GM's tools" }, tools, sparkButtons());
}

function extras() {
  const { detour, played_alone } = seat.view.gm;
  const extra = (label, name, action) => button(label, action, { look: "small", icon: name, key: name });
  return h(
    "div.chips.extras",
    extra("Roll a table", "#table", rollTable),
    extra("New clock", "#alarm-clock", startClock),
    !detour && iconButton("Print the booklet", "#printer", () => printAtTheTable()),
    played_alone && extra("Play alone again", "#feather", () => send({ type: "PlayAlone" })),
  );
}

export function desk() {
  const { gm, fight, deeds } = seat.view;
  if (gm.solo) return [gm.proposals.map(proposalCard), enemyTurn(), cueCard(), soloDesk()];
  const { page } = gm;
  const briefs = [...page.parts, ...page.choices];
  const soFar = h("div.between", h("p.hint", `So far: ${gm.flags.join(", ") || "no flags"}`), button("Set flags", setFlags, { look: "small" }));
  return [
    twistCard(),
    gm.proposals.map(proposalCard),
    enemyTurn(),
    cueCard(),
    diceRequest(),
    gm.asked.map(waitingOn),
    fightForecast(),
    hiddenEnemies(),
    sparkCard(),
    !gm.detour && secrets(page),
    extras(),
    ownClocks(),
    pollNote(),
    deeds.some((deed) => fight || deed.section === "story") && h("h3.label", fight ? "Act for a hero" : "The scene's options"),
    answerBox(),
    deedList(),
    !gm.detour && h("details.drawer", { key: page.id }, h("summary", icon("#book-open"), "What each option leads to"), briefs.map(brief), soFar),
    clockControls(),
    h(
      "div.stack.ruled",
      toggle("I move the enemies myself", gm.by_hand, (by_hand) => setGm({ by_hand })),
      toggle("Players see the written options", gm.show_choices, (show_choices) => setGm({ show_choices })),
    ),
  ];
}
