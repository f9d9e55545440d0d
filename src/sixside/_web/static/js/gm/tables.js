// Rolling on a random table: one that is pasted, or one of the adventure's.

import { h } from "../dom.js";
import { seat } from "../seat.js";
import { bind, button, field, form, keptDraft, notes, openSheet, select, submit } from "../ui.js";
import { theBook } from "./book.js";
import { sendAndClose } from "./sending.js";

const EXAMPLE = "d6  On the road\n1–3  Nothing but rain\n4–5  2d6 pilgrims\n6  A dragon, asking the way";
const draft = keptDraft("table", { title: "", text: "", modifier: "", table: "" });

export async function rollTable() {
  const { tables } = await theBook();
  const state = { total: "", problem: "" };
  const chosen = () => tables.find((each) => each.id === draft.table);

  // A mistake in a table takes longer to find than a passing message stays up.
  async function order(command) {
    try {
      await sendAndClose(command);
    } catch (error) {
      if (!error.kind) throw error;
      state.problem = error.message;
    }
  }
  function roll(secret) {
    const which = chosen() ? { title: "", text: "", table: draft.table } : { title: draft.title, text: draft.text };
    return order({ type: "RollTable", ...which, secret, total: state.total === "" ? null : Number(state.total), modifier: Number(draft.modifier) });
  }
  const pasted = () => [
    field("The table", h("textarea.pasted", { ...bind(draft, "text", () => (state.problem = "")), rows: 8, maxlength: 50000, required: true, placeholder: EXAMPLE }), "Paste it as it is printed, or type a list."),
    field("Its title", h("input", { ...bind(draft, "title"), maxlength: 200, placeholder: "If you like" })),
  ];
  const written = ({ rows, roll: dice }) => [h("div.secret-note", notes(rows)), h("p.hint", `On ${dice}. "Make it happen" plays the row out. The other rolls only read its words.`)];
  const render = () =>
    seat.view.gm &&
    form(
      ".stack",
      () => (chosen() ? order({ type: "DrawTable", table: draft.table }) : roll(false)),
      tables.length > 0 && field("Which table?", select(bind(draft, "table"), [["", "One of my own"], ...tables.map(({ id, title }) => [id, title])])),
      chosen() ? written(chosen()) : pasted(),
      h(
        "details",
        { open: Boolean(draft.modifier) },
        h("summary", "Real dice, or a modifier"),
        h("div.fields", field("What you rolled", h("input", { ...bind(state, "total"), type: "number" })), field("Add to the roll", h("input", { ...bind(draft, "modifier"), type: "number", min: -100, max: 100 }))),
      ),
      h("div", { role: "alert" }, state.problem && h("p.warning", state.problem)),
      h(
        "div.buttons.pinned",
        !seat.view.gm.solo && button("Roll in secret", () => roll(true), { icon: "#lock" }),
        chosen() && button("Roll openly", () => roll(false)),
        submit(chosen() ? "Make it happen" : seat.view.gm.solo ? "Roll" : "Roll openly", { icon: "#dices" }),
      ),
    );
  openSheet("Roll on a table", render, "wide");
}
