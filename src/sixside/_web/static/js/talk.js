// Table talk, and the oracle.

import { h, onDrawn } from "./dom.js";
import { outbox } from "./outbox.js";
import { seat, send, sendTyped } from "./seat.js";
import { lineNode } from "./story.js";
import { bind, closeSheet, field, form, keptDraft, openSheet, radios, submit } from "./ui.js";

const draft = keptDraft("talk", { text: "" });
export const talkLines = () => seat.lines.flatMap((line, number) => (line.kind === "talk" ? [[line, number]] : []));

export function talkPane() {
  const say = () => sendTyped("talk", "text", { type: "Chat", text: draft.text });
  const unsent = outbox.commands().filter(({ type }) => type === "Chat").map(({ text }) => h("p.hint.unsent", `Sending: ${text}`));
  const lines = talkLines();
  return h(
    "section.talk",
    { "aria-label": "Table talk" },
    h("div.log", { id: "talk", tabindex: 0, role: "group", "aria-label": "What has been said" }, lines.length ? lines.map((each) => lineNode(...each)) : h("p.hint", "Table talk goes here. /roll 2d6 rolls any dice."), unsent),
    form(
      ".row",
      () => draft.text.trim() && say(),
      h("input", { ...bind(draft, "text"), "aria-label": "Say something to the table", placeholder: "Say something", maxlength: 500, enterkeyhint: "send" }),
      submit(null, { icon: "#send", look: "", "aria-label": "Say it" }),
    ),
  );
}

let height = 0;
onDrawn(() => {
  const log = document.getElementById("talk");
  if (log && log.scrollHeight !== height) log.scrollTop = height = log.scrollHeight;
});

export function askOracle() {
  const state = keptDraft("oracle", { question: "", likelihood: "even" });
  const hint = seat.view.gm && !seat.view.gm.solo ? "The dice answer, and only you will know." : "The dice answer. What it means is up to you.";
  const likelihoods = [["unlikely", "Unlikely"], ["even", "Even odds"], ["likely", "Likely"]].map(([value, label]) => ({ value, label }));
  const ask = async () => (await send({ type: "AskOracle", ...state }), (state.question = ""), closeSheet());
  openSheet("Ask the oracle", () =>
    form(
      ".stack",
      ask,
      field("A yes-or-no question", h("input", { ...bind(state, "question"), maxlength: 200, required: true, autofocus: true }), hint),
      radios("How likely is a yes?", state, "likelihood", likelihoods, { look: "pills" }),
      h("div.buttons", submit("Ask", { icon: "#dices" })),
    ),
  );
}
