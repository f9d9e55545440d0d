// A plain text box, for when CodeMirror cannot be had: line numbers, and a band behind each line that has a problem.

import { h, redraw } from "../dom.js";
import { bind } from "../ui.js";

const box = () => document.getElementById("source");
const offsetOf = (text, line) => text.split("\n", line - 1).reduce((sum, row) => sum + row.length + 1, 0);

// Until it has had the focus, a box has its cursor at the very end.
let visited = false;
export const cursorLine = () => (visited ? box().value.slice(0, box().selectionStart).split("\n").length : 1);

export function goToLine(line) {
  const area = box();
  const start = offsetOf(area.value, line);
  const at = start + area.value.slice(start).match(/^ */)[0].length;
  area.setSelectionRange(at, at);
  area.focus({ preventScroll: true });
  const pane = area.closest(".source");
  pane.scrollTo(0, (line - 1) * parseFloat(getComputedStyle(area).lineHeight) - pane.clientHeight / 4);
  redraw();
}

/** As if it had been typed, so that the browser's undo takes it back. `text` is the old text with lines added. */
export function growTo(text) {
  const area = box();
  const old = area.value;
  let [head, tail] = [0, 0];
  while (head < old.length && old[head] === text[head]) head++;
  while (tail < old.length - head && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  area.focus({ preventScroll: true });
  area.setSelectionRange(head, old.length - tail);
  document.execCommand("insertText", false, text.slice(head, text.length - tail));
}

/** A new line starts under the last one, or further in after a key. */
function keepIndent(event) {
  if (event.inputType !== "insertLineBreak") return;
  const { value, selectionStart } = event.target;
  const row = value.slice(0, selectionStart).split("\n").pop();
  event.preventDefault();
  document.execCommand("insertText", false, `\n${row.match(/^ */)[0]}${/:( [>|])?$/.test(row) ? "  " : ""}`);
}

export function editor(draft, findings) {
  const lines = draft.text.split("\n");
  const widest = lines.reduce((most, row) => Math.max(most, row.length), 0);
  const band = ({ line, kind }) => h("span.band", { class: kind, "--line": line - 1 });
  const area = h("textarea", {
    ...bind(draft, "text", draft.changed),
    id: "source",
    "aria-label": "The file's text",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    readonly: !draft.own,
    "--lines": lines.length,
    "--widest": widest,
    onbeforeinput: (event) => draft.own && keepIndent(event),
    onfocus: () => (visited = true),
    onkeyup: redraw,
    onclick: redraw,
  });
  const numbers = h("pre.gutter", { "aria-hidden": true }, lines.map((_, at) => at + 1).join("\n"));
  return h("div.source", h("div.leaf", numbers, area, findings.map(band)));
}
