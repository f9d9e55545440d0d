// The GM's voice: narrate, whisper, talk, or roll in secret.

import { h } from "../dom.js";
import { seat, send } from "../seat.js";
import { bind, form, keptDraft, select, submit } from "../ui.js";

const draft = keptDraft("composer", { text: "", mode: "narrate" });
const HINTS = { narrate: "Tell them what happens", talk: "Say something, or /roll 2d6", secret: "d6" };

function command(text) {
  if (draft.mode === "talk" || text.startsWith("/")) return { type: "Chat", text };
  if (draft.mode === "secret") return { type: "Chat", text: `/secret ${text}` };
  return { type: "Tell", text, to: draft.mode === "narrate" ? null : draft.mode.slice("to:".length) };
}

export function composer() {
  const whispers = seat.view.party.map(({ sheet }) => [`to:${sheet.name}`, `Whisper to ${sheet.name}`]);
  const modes = [["narrate", "Narrate"], ...whispers, ["secret", "Roll in secret"], ["talk", "Table talk"]];
  async function speak() {
    const { text } = draft;
    if (!text.trim() && draft.mode !== "secret") return;
    await send(command(text.trim()));
    if (draft.text === text) draft.text = "";
  }
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  return form(
    draft.mode === "narrate" || draft.mode === "talk" ? ".composer" : ".composer.hushed",
    speak,
    select({ ...bind(draft, "mode"), "aria-label": "How to say it" }, modes),
    h("textarea", { ...bind(draft, "text"), onkeydown, rows: 2, maxlength: 4000, "aria-label": "Your words", placeholder: HINTS[draft.mode] ?? "Only they will see this" }),
    submit(null, { icon: "#send", "aria-label": "Send" }),
  );
}
