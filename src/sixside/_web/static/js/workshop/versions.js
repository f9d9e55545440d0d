// A file's earlier versions: what has changed since each, and bringing one back.
import { ask } from "../api.js";
import { h } from "../dom.js";
import { attempt, button, closeSheet, field, notify, openSheet, select } from "../ui.js";

const MOST_LINES = 2000;
const LOOKS = { "+": "added", "-": "removed", "@": "gap" };
const when = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

export async function openVersions(key, kind, draft) {
  const path = `/versions/${kind}/${draft.id}`;
  const times = await ask("GET", path, key);
  let chosen = null;
  async function choose(time) {
    chosen = { time, ...(await ask("GET", `${path}/${time}`, key)) };
  }

  async function bringBack() {
    await ask("POST", path, key);
    draft.text = chosen.text.replace(/\r\n?/g, "\n");
    await draft.save();
    closeSheet();
    notify("It is back as it was. What you had is now among the earlier versions.");
  }

  function comparison({ sentences, lines }) {
    if (lines.length === 0) return h("p", "It is the same as what you have now.");
    const diff = h("pre.diff", { tabindex: 0, role: "group", "aria-label": "The changed lines" }, lines.slice(0, MOST_LINES).map((line) => h("div", { class: LOOKS[line[0]] }, line[0] === "@" ? "…" : line)), lines.length > MOST_LINES && `and ${lines.length - MOST_LINES} more lines`);
    return [sentences.length > 0 && h("div", h("h3.label", "Since then"), h("ul.uses", sentences.map((each) => h("li", each)))), h("details", { open: sentences.length === 0 }, h("summary", "Line by line"), diff)];
  }

  if (times.length > 0) await choose(times[0]);
  const picker = () => field("As it was on", select({ value: String(chosen.time), onchange: ({ target }) => attempt(() => choose(target.value)) }, times.map((time) => [String(time), when(time)])));
  const body = () => [picker(), comparison(chosen.since), h("div.buttons.pinned", button("Bring this version back", bringBack, { look: "primary", off: chosen.since.lines.length === 0 }))];
  openSheet("Earlier versions", () => h("div.stack", chosen ? body() : h("p", "There are none yet. One is kept every five minutes while you write, and before much is deleted.")), "wide");
}
