// Table talk, and the oracle.

import { h, onDrawn } from "./dom.js";
import { seat, send } from "./seat.js";
import { lineNode } from "./story.js";
import { bind, closeSheet, field, form, keptDraft, openSheet, radios, submit } from "./ui.js";

const draft = keptDraft("talk", { text: "" });
export const talkLines = () => seat.lines.flatMap((line, number) => (line.kind === "talk" ? [[line, number]] : []));

export function talkPane() {
  async function say() {
    const { text } = draft;
    await send({ type: "Chat", text });
    if (draft.text === text) draft.text = "";
  }
  const lines = talkLines().slice(-100);
  return h(
    "section.talk",
    { "aria-label": "Table talk" },
    h("div.log", { id: "talk", tabindex: 0, role: "group", "aria-label": "What has been said" }, lines.length ? lines.map((each) => lineNode(...each)) : h("p.hint", "Table talk goes here. /roll 2d6 rolls any dice.")),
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
  const state = { question: "", likelihood: "even" };
  const likelihoods = [["unlikely", "Unlikely"], ["even", "Even odds"], ["likely", "Likely"]].map(([value, label]) => ({ value, label }));
  const ask = async () => (await send({ type: "AskOracle", ...state }), closeSheet());
  openSheet("Ask the oracle", () =>
    form(
      ".stack",
      ask,
      field("A yes-or-no question", h("input", { ...bind(state, "question"), maxlength: 200, required: true, autofocus: true }), "The dice answer. What it means is up to you."),
      radios("How likely is a yes?", state, "likelihood", likelihoods, { look: "pills" }),
      h("div.buttons", submit("Ask", { icon: "#dices" })),
    ),
  );
}
