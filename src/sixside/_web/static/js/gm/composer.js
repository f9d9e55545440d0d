// The GM's voice: narrate, whisper, talk, or roll in secret.

import { h } from "../dom.js";
import { seat, sendTyped } from "../seat.js";
import { soloComposer } from "../solo/composer.js";
import { attempt, bind, form, keptDraft, select, submit } from "../ui.js";

const draft = keptDraft("composer", { text: "", mode: "narrate" });
const HINTS = { narrate: "Tell them what happens", talk: "Say something, or /roll 2d6", secret: "d6" };

const ROLL = /^\/(r|roll|secret)\b\s*/i;

/** Whatever is typed goes no further than the box says it will. */
function command(text) {
  if (draft.mode === "secret") return { type: "Chat", text: `/secret ${text.replace(ROLL, "")}` };
  const to = draft.mode.startsWith("to:") ? draft.mode.slice("to:".length) : null;
  return { type: draft.mode === "talk" || text.startsWith("/") ? "Chat" : "Tell", text, to };
}

export function composer() {
  if (seat.view.gm.solo) return !seat.view.fight && soloComposer();
  const whispers = seat.view.party.map(({ sheet }) => [`to:${sheet.name}`, `Whisper to ${sheet.name}`]);
  const modes = [["narrate", "Narrate"], ...whispers, ["secret", "Roll in secret"], ["talk", "Table talk"]];
  // A whisper to a hero who has left stays one, and is refused, until the GM chooses otherwise.
  if (modes.every(([mode]) => mode !== draft.mode)) modes.push([draft.mode, "Whisper to someone who has left"]);
  function speak() {
    if (draft.text.trim() || draft.mode === "secret") sendTyped("composer", "text", command(draft.text.trim()));
  }
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    attempt(speak);
  };
  return form(
    draft.mode === "narrate" || draft.mode === "talk" ? ".composer" : ".composer.hushed",
    speak,
    select({ ...bind(draft, "mode"), "aria-label": "How to say it" }, modes),
    h("textarea", { ...bind(draft, "text"), onkeydown, rows: 2, maxlength: 4000, "aria-label": "Your words", placeholder: HINTS[draft.mode] ?? "Only they will see this" }),
    submit(null, { icon: "#send", "aria-label": "Send" }),
  );
}
