// One adventure on the bench: its text, and what Sixside makes of it.

import { PATIENT, ask, request } from "../api.js";
import { h, redraw } from "../dom.js";
import { inquiry } from "../inquiry.js";
import { printAdventure } from "../printing.js";
import { button, capital, closeSheet, form, iconButton, notify, openSheet, submit, toggle } from "../ui.js";
import { cursorLine, editor, goToLine, growTo } from "./editor.js";
import { fightsPane, mapPane, partyFields, problemsPane } from "./panes.js";
import { openMade, requestId } from "../requests.js";
import { openDraft } from "./saving.js";
import { masthead } from "./shelf.js";

const TEMPLATE_ICONS = { scene: "#map-pin", check: "#dice-5", fight: "#swords", puzzle: "#puzzle" };
const UNREAD = { mistakes: [], title: "", scenes: [], map: null };

export async function benchPage(name, key) {
  const shop = await ask("GET", "/workshop", key);
  const draft = await openDraft(key, name);
  const state = { pane: "problems", showing: "text", size: "4", rules: "d6", plans: "on", adding: false };
  const [surveying, linting, forecasting] = [inquiry(), inquiry(), inquiry()];
  const post = async (path, body) => (await request("POST", `/workshop/${path}`, key, { body, signal: PATIENT })).json();
  // While the text has mistakes, the map and the fights stay as they last were.
  let [sound, soundText] = [UNREAD, null];

  const sceneAt = (line) => sound.scenes.filter((scene) => scene.line <= line).pop() ?? sound.scenes[0];
  const party = () => ({ size: Number(state.size), rules: state.rules, house: { enemy_plans: state.plans } });

  function jump(line) {
    state.showing = "text";
    redraw();
    goToLine(line);
  }

  async function add(kind) {
    if (state.adding) return;
    const { text } = draft;
    state.adding = true;
    const added = await post("template", { text, kind, line: cursorLine() }).finally(() => (state.adding = false));
    if (draft.text !== text) return notify("You typed meanwhile, so nothing was added. Tap it again.");
    state.showing = "text";
    redraw();
    growTo(added.text);
    goToLine(added.line);
  }

  async function copy() {
    const [what, text] = [`copy:${draft.id}`, draft.text];
    const made = await ask("POST", "/adventures", key, { title: draft.id, text, as_copy: true, request_id: requestId(what) });
    // What was typed meanwhile belongs in the copy too.
    if (draft.text !== text) return copy();
    draft.letGo();
    openMade(what, made);
  }

  /** The booklet is made from the file, so the file and this page must agree. If they cannot, the banner says why. */
  async function print() {
    if (!(await draft.save())) return;
    await draft.reload(false);
    await printAdventure(draft.id);
  }

  function rehearse() {
    const scene = sceneAt(cursorLine());
    const given = new Set();
    const made = { game: null };
    async function begin() {
      made.game = (await post("rehearse", { text: draft.text, scene: scene.id, given: [...given], slot: draft.id.slice(0, 100), ...party() })).game;
      if (open(`/table/${made.game}`, "_blank")) closeSheet();
    }
    const fact = (asked) => toggle(asked, given.has(asked), (on) => (on ? given.add(asked) : given.delete(asked)));
    openSheet(`Play from ${scene.title}`, () =>
      form(
        ".stack",
        begin,
        partyFields(state),
        scene.asks.length > 0 && h("fieldset", h("legend.label", "This scene asks about these. Which are true?"), scene.asks.map(fact)),
        h("p.hint", "It takes the place of your last rehearsal of this adventure."),
        h("div.buttons.pinned", made.game ? h("a.button.primary", { href: `/table/${made.game}`, target: "_blank" }, "Open the game") : submit("Play in a new tab", { icon: "#play" })),
      ),
    );
  }

  function banner() {
    const { own, trouble } = draft;
    if (!own) return h("p.callout", "This adventure comes with Sixside, so it cannot be changed.", button("Make a copy", copy, { look: "small" }));
    if (trouble?.kind !== "stale") return trouble && h("p.callout", { role: "alert" }, `Not saved. ${trouble.message}`);
    const ways = [button("Save mine as a copy", copy, { look: "small primary" }), button("Drop mine, and load the file", () => draft.reload(true), { look: "small" })];
    return h("div.callout", { role: "alert" }, h("p", trouble.message, " It cannot be printed until it is."), h("div.buttons", ways));
  }

  return () => {
    const survey = surveying("/workshop/survey", key, { text: draft.settled });
    const mistakes = survey.answer?.mistakes ?? [];
    if (!survey.pending && survey.answer?.map && !survey.problem) [sound, soundText] = [survey.answer, draft.settled];
    const deep = soundText !== null && linting("/workshop/lint", key, { text: soundText });
    const searching = !mistakes.length && (!deep || deep.pending || survey.pending);
    const marked = (list, kind) => (list ?? []).map((finding) => ({ ...finding, kind }));
    const findings = mistakes.length ? marked(mistakes, "error") : [...marked(deep.answer?.errors, "error"), ...marked(deep.answer?.warnings, "warning")];
    const here = sceneAt(cursorLine());
    const failure = survey.problem ?? deep.problem;
    const panes = {
      problems: () => (failure ? h("p.warning", failure) : problemsPane(findings, searching, jump)),
      map: () => mapPane(sound, here?.id, new Set(findings.map(({ line }) => line >= sound.scenes[0]?.line && sceneAt(line).id)), jump),
      fights: () => fightsPane(sound, soundText && forecasting("/workshop/fights", key, { text: soundText, ...party() }), state, jump),
    };
    const count = findings.length > 0 && h("span.tag", { class: findings[0].kind }, findings.length);
    const tab = (pane) => {
      const show = () => Object.assign(state, pane === "text" ? { showing: "text" } : { showing: "side", pane });
      const chosen = pane === "text" ? state.showing === "text" : state.pane === pane;
      return button([capital(pane), pane === "problems" && count], show, { look: `tab for-${pane}`, "aria-pressed": chosen });
    };
    const status = draft.trouble ? "Not saved" : draft.unsaved() ? "Saving…" : "Saved";
    const broken = mistakes.length > 0 || !here;
    document.title = `${sound.title || draft.id} · Sixside's workshop`;
    return h(
      "div.workshop.bench",
      { class: `showing-${state.showing}`, onkeydown: (event) => (event.ctrlKey || event.metaKey) && event.key === "s" && (event.preventDefault(), draft.save()) },
      masthead(
        h("div.words", h("h1", sound.title || draft.id), h("span.hint", h("a", { href: "/workshop" }, "Workshop"), draft.own && [" · ", h("span.status", { title: draft.path }, status)])),
        iconButton("Print the booklet", "#printer", print, { off: broken || draft.trouble }),
        button("Play from here", rehearse, { look: "primary small", icon: "#play", off: broken }),
      ),
      banner(),
      h(
        "main",
        h("nav.tabs", { "aria-label": "What to show" }, ["text", ...Object.keys(panes)].map(tab)),
        h(
          "section.writing",
          { "aria-label": "The text" },
          draft.own && h("div.chips", { role: "group", "aria-label": "Templates" }, shop.templates.map((kind) => button(capital(kind), () => add(kind), { look: "small", icon: TEMPLATE_ICONS[kind], "aria-label": `Add a ${kind}` })), h("span.hint.wide-only", "Each adds to the scene at the cursor.")),
          editor(draft, findings),
        ),
        h("section.side.stack", { "aria-label": capital(state.pane), tabindex: 0 }, h("div.stack", { key: state.pane }, panes[state.pane]())),
      ),
      h("p.unseen", { role: "status" }, !searching && `${findings.length || "No"} ${findings.length === 1 ? "problem" : "problems"}`),
    );
  };
}
