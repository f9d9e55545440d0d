// What an adventure's page and a pack's have in common: a file that is changed through forms or as text, with panes beside it.
import { ask } from "../api.js";
import { h, redraw } from "../dom.js";
import { goToMade, requestId } from "../requests.js";
import { attempt, button, capital, closeSheet, iconButton, keptDraft, openSheet } from "../ui.js";
import { codeEditor } from "./code_editor.js";
import { documentOf } from "./document.js";
import * as plainEditor from "./editor.js";
import { placeInWords } from "./entries.js";
import { reveal } from "./fields.js";
import { claiming, rewording } from "./findings.js";
import { chooser, openForm } from "./forms.js";
import { openDraft } from "./saving.js";
import { masthead } from "./shelf.js";
import { openVersions } from "./versions.js";

const KINDS = { adventures: { root: "Adventure", files: "/adventures", page: "/workshop" }, packs: { root: "Pack", files: "/workshop/packs", page: "/packs" } };

/** `side` is the pane to begin with. */
export async function openBench(key, kind, name, side) {
  const { root, files, page } = KINDS[kind];
  const [{ parts, packs }, draft] = await Promise.all([ask("GET", "/forms", key), openDraft(key, name, files)]);
  const doc = documentOf(key, kind, draft);
  const state = keptDraft("bench", { view: localStorage.getItem("workshop-view") ?? "forms", pane: side, showing: "writing", opened: null });
  const reworded = rewording(parts, kind);
  const bench = { draft, doc, state, text: null, plainBecause: null };
  let loading = null;

  function open(path, focus = true) {
    Object.assign(state, { opened: path.slice(0, 2), showing: "writing" });
    if (focus) reveal(path.length > 0 ? path : ["whole"]);
    redraw();
  }
  const shared = { parts, root, doc, token: key, own: draft.own, path: [], label: root, open };

  function loadText() {
    loading ??= codeEditor(draft, shared)
      .catch(({ message }) => {
        bench.plainBecause = message;
        return plainEditor;
      })
      .then((text) => {
        bench.text = text;
        redraw();
      });
    return loading;
  }

  async function show(view, line) {
    if (!(await doc.flush())) return;
    localStorage.setItem("workshop-view", view);
    Object.assign(state, { view, showing: "writing" });
    if (view === "text") await loadText();
    else await draft.save();
    redraw();
    if (view === "text" && line) bench.text.goToLine(line);
  }

  /** To a finding or a scene, in whichever view is open. */
  const jump = ({ line, place = [] }) => attempt(() => (state.view === "text" || place.length === 0 ? show("text", line) : open(place)));

  /** Gives whether the file holds all that the page does. */
  const save = async () => (await doc.flush()) && (await draft.save());

  async function copy() {
    await doc.flush();
    const [what, text] = [`copy:${draft.id}`, draft.text];
    const made = await ask("POST", files, key, { title: draft.id, text, as_copy: true, request_id: requestId(what) });
    // What was typed meanwhile belongs in the copy too.
    if (draft.text !== text) return copy();
    draft.letGo();
    goToMade(what, `${page}/${encodeURIComponent(made.id)}`);
  }

  function banner() {
    const { own, trouble } = draft;
    if (!own) return h("p.callout", `This ${root.toLowerCase()} comes with Sixside, so it cannot be changed.`, button("Make a copy", copy, { look: "small" }));
    if (doc.offline) return h("p.callout", { role: "alert" }, "Not saved. Sixside is not answering.");
    if (trouble?.kind !== "stale") return trouble && h("p.callout", { role: "alert" }, `Not saved. ${trouble.message}`);
    const ways = [button("Save mine as a copy", copy, { look: "small primary" }), button("Drop mine, and load the file", () => draft.reload(true), { look: "small" })];
    return h("div.callout", { role: "alert" }, h("p", trouble.message), h("div.buttons", ways));
  }

  /** Each of `items` is a label, an icon, an action, and whether it is off. */
  function openMenu(items) {
    const versions = draft.own && ["Earlier versions", "#history", async () => (await save()) && openVersions(key, kind, draft)];
    function item([label, name, action, off]) {
      function go() {
        closeSheet();
        return action();
      }
      return button(label, go, { icon: name, look: "row", off });
    }
    openSheet(doc.values?.title || draft.id, () => h("div.menu", [...items, versions, ["Make a copy", "#copy", copy]].filter(Boolean).map(item)));
  }

  /** Findings of one `kind`, each with what the open view `said` of it, and `where` it is. */
  function worded(findings, level) {
    const inForms = ({ place }) => state.view === "forms" && place?.length > 0;
    return (findings ?? []).map((each) => ({ ...each, kind: level, said: state.view === "forms" ? reworded(each.message) : each.message, where: (inForms(each) && placeInWords(shared, each.place)) || `Line ${each.line}` }));
  }

  function onkeydown(event) {
    const letter = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    // A box that is being typed in has an undo of its own.
    const undoes = letter === "z" && draft.own && !event.target.closest("input, textarea, #code");
    if (letter === "s" || undoes) event.preventDefault();
    if (letter === "s") save();
    else if (undoes) (event.shiftKey ? doc.redo : doc.undo)();
  }

  function formsView({ findings, beside = () => null, chancesAt = () => null, opened }, current) {
    const names = { ...doc.names, pack: packs.map((id) => ({ id, title: capital(id) })) };
    const at = { ...shared, names, claim: claiming(findings), beside, chancesAt };
    const mistake = doc.mistake && h("div.callout", h("p", `Forms need text that can be read. Line ${doc.mistake.line}: ${doc.mistake.message}`), button("Mend it", () => show("text", doc.mistake.line), { look: "small" }));
    return [chooser(at, opened), h("div.forms", { key: opened.join(), inert: !current, tabindex: 0, role: "group", "aria-label": "The form" }, mistake || (doc.values && openForm(at, opened)))];
  }

  function textView({ findings, settled, tools }) {
    if (!bench.text) loadText();
    const note = bench.plainBecause ? `This is a plain text box. ${bench.plainBecause}` : "Ctrl-Space offers what fits. Escape and then Tab leaves the text.";
    const bar = h("div.chips", draft.own && bench.text && tools, bench.text?.search && iconButton("Search the text", "#search", bench.text.search));
    return [bar, [bench.text ? bench.text.editor(draft, settled || bench.plainBecause ? findings : null) : h("p.hint.waiting", "Fetching the editor…"), h("p.hint.foot", note)]];
  }

  /** `panes` gives each one's drawing by its name. The one that is `apart` has a column of its own on a wide screen. */
  function draw(given) {
    const { title, actions, menu, panes, apart, findings, line } = given;
    const current = doc.follow();
    const [bar, body] = state.view === "forms" ? formsView(given, current) : textView(given);
    const wide = matchMedia("(min-width: 78rem)").matches;
    const tabbed = Object.keys(panes).filter((pane) => !(wide && pane === apart));
    const pane = tabbed.includes(state.pane) ? state.pane : tabbed[0];
    const count = findings.length > 0 && h("span.tag", { class: findings[0].kind }, findings.length);
    const tab = (each) => button([capital(each), each === "problems" && count], () => Object.assign(state, { showing: "side", pane: each }), { look: "tab", "aria-pressed": pane === each, key: each });
    const view = (each) => button(capital(each), () => show(each, line), { look: "small", "aria-pressed": state.view === each });
    const status = draft.trouble || doc.offline ? "Not saved" : draft.unsaved() ? "Saving…" : "Saved";
    document.title = `${title || draft.id} · Sixside's workshop`;
    return h(
      "div.workshop.bench",
      { class: [`showing-${state.showing}`, wide && apart && "three"], onkeydown },
      masthead(
        h("div.words", h("h1", title || draft.id), h("span.hint", h("a", { href: "/workshop" }, "Workshop"), draft.own && [" · ", h("span.status", { title: draft.path }, status)])),
        draft.own && [iconButton("Undo", "#undo-2", doc.undo, { off: doc.past.length === 0 && !draft.unsaved() }), iconButton("Redo", "#redo-2", doc.redo, { off: doc.future.length === 0 })],
        actions,
        iconButton("Menu", "#menu", () => openMenu(menu)),
      ),
      banner(),
      h(
        "main",
        h("nav.tabs", { "aria-label": "What to show" }, button("Write", () => Object.assign(state, { showing: "writing" }), { look: "tab for-writing", "aria-pressed": state.showing === "writing" }), tabbed.map(tab)),
        h("section.side.stack", { "aria-label": capital(pane), tabindex: 0 }, h("div.stack", { key: pane }, panes[pane]())),
        h("section.writing", { "aria-label": "Writing" }, h("div.toolbar", h("div.row.views", { role: "group", "aria-label": "Write with" }, view("forms"), view("text")), bar), body),
        wide && apart && h("section.apart.stack", { "aria-label": capital(apart), tabindex: 0 }, panes[apart]()),
      ),
      h("p.unseen", { role: "status" }, given.settled && `${findings.length || "No"} ${findings.length === 1 ? "problem" : "problems"}`),
    );
  }

  addEventListener("resize", redraw);
  return Object.assign(bench, { shared, open, jump, save, worded, draw });
}
