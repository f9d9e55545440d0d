// A list of pages beside the one that is open. It is the GM's notebook, or a player's journal.
import { ask, randomId } from "../api.js";
import { h, redraw } from "../dom.js";
import { picture } from "../pictures.js";
import { attempt, bind, button, icon, select } from "../ui.js";
import { pageActions } from "./actions.js";
import { leftOver, pageDraft } from "./draft.js";
import { forecaster, pageEditor } from "./editor.js";
import { KINDS } from "./kinds.js";
import { prose } from "./prose.js";

const BLANK = { text: "", secret: "", picture: "", picture_about: "", squads: [], dark: false, done: false };
const JOURNAL = [
  ["Open quests", (card) => card.kind === "quest" && !card.done],
  ["People you have met", (card) => card.kind === "character"],
  ["Your notes", (card) => card.own],
  ["What you have been shown", () => true],
];

/**
 * `place` has the `base` of the routes, a `token`, any `query`, and whether this is the `gm`, who also has a `table`.
 * `played` is called when a page has gone into play, and `edited` when the writing of one is finished.
 */
export function notebook(place, { played, edited } = {}) {
  const state = { q: "", kind: "", list: null, open: null, draft: null, editor: null, madeUp: [], deleting: false };
  const get = (path, query = {}) => ask("GET", `${place.base}${path}?${new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(place.query)), ...query })}`, place.token);
  const forecast = forecaster(place);
  const actions = pageActions(place, async (inPlay) => {
    await refresh();
    if (inPlay) played?.();
  });

  async function search() {
    const { q, kind } = state;
    const list = await get("/pages", kind ? { q, kind } : { q });
    if (q === state.q && kind === state.kind) state.list = list;
  }

  async function refresh() {
    const id = !state.draft && state.open?.card.id;
    await search();
    if (id) state.open = await get(`/pages/${id}`).catch(() => null);
    if (place.gm) state.madeUp = await get("/made-up");
    redraw();
  }

  function dropDraft() {
    state.draft?.close();
    Object.assign(state, { draft: null, editor: null, deleting: false });
  }

  /** Nothing that is unsaved is left behind: the page stays, and says why. */
  async function open(id) {
    const wasEditing = state.draft;
    if (wasEditing && !(await wasEditing.finish())) return;
    dropDraft();
    state.open = id && (await get(`/pages/${id}`));
    await search();
    if (wasEditing) await edited?.();
    redraw();
    document.getElementById(id ? "page-heading" : "page-search")?.focus();
  }

  async function edit(page, isSaved) {
    const bestiary = place.gm ? (await get("/bestiary")).map((squad) => ({ ...squad, id: squad.name, about: "" })) : [];
    if (state.draft && !(await state.draft.finish())) return;
    dropDraft();
    state.draft = pageDraft(place, page, isSaved);
    state.editor = pageEditor(place, state.draft, bestiary);
    redraw();
  }

  const newId = () => `${place.gm ? "" : "own-"}${randomId()}`;

  async function add(writing, id = newId()) {
    await edit({ id, version: 0, writing: { ...BLANK, ...writing } }, false);
    await state.draft.finish();
    await search();
    document.getElementById("page-title")?.select();
  }

  async function keep(writing) {
    await ask("PUT", `${place.base}/pages/${newId()}`, place.token, { writing, version: 0 });
    await refresh();
  }

  async function remove() {
    const { id } = state.draft;
    await state.draft.finish();
    await ask("DELETE", `${place.base}/pages/${id}`, place.token);
    dropDraft();
    state.open = null;
    await refresh();
    await edited?.();
  }

  function clash({ id, writing, trouble }) {
    async function theirs() {
      dropDraft();
      state.open = await get(`/pages/${id}`).catch(() => null);
      await search();
    }
    function copy() {
      dropDraft();
      return add({ ...writing, title: `${writing.title.slice(0, 70)} (my copy)` });
    }
    const choices = trouble.kind === "stale" && h("div.chips", button("Keep mine as a copy", copy, { look: "small" }), button("Drop my changes", theirs, { look: "small" }));
    return h("div.warning", { role: "alert" }, h("p", `Not saved. ${trouble.message}`), choices);
  }

  function editing() {
    const { draft, deleting } = state;
    const deletion = deleting ? button("Delete it for good", remove, { look: "small", icon: "#trash-2" }) : button("Delete", () => Object.assign(state, { deleting: true }), { look: "small", icon: "#trash-2" });
    return h(
      "div.folio.stack",
      { key: draft.id },
      draft.trouble && clash(draft),
      state.editor(),
      h("div.buttons", h("span.hint.saving", { role: "status" }, draft.trouble ? "Not saved" : draft.unsaved() ? "Saving…" : "Saved"), deletion, button("Done", () => open(draft.id), { look: "primary" })),
    );
  }

  function reading() {
    const { card, page, mistake, secret, linked_from, picture: shown } = state.open;
    return h(
      "article.folio.stack",
      h("div.leaf-head", button("All pages", () => open(null), { look: "small back", icon: "#arrow-left" }), h("h3", { id: "page-heading", tabindex: -1 }, card.title), page && button("Edit", () => edit(page), { look: "small", icon: "#pencil" })),
      place.gm && actions.all(card, page),
      mistake && h("p.warning", `This cannot be rolled yet. ${mistake}`),
      shown && picture(shown, place),
      card.kind === "table" && page ? h("pre", page.writing.text) : prose(state.open.prose, open),
      place.gm && card.kind === "encounter" && h("ul", page.writing.squads.map((squad) => h("li", `${squad.count} × ${squad.name}`))),
      place.gm && forecast(page.writing),
      secret.length > 0 && h("div.card.hushed", h("p.label", "For your eyes only"), prose(secret, open)),
      linked_from.length > 0 && h("div.chips", h("span.hint", "Mentioned in"), linked_from.map((other) => button(other.title, () => open(other.id), { look: "small", key: other.id }))),
    );
  }

  function row(card) {
    const current = card.id === (state.draft?.id ?? state.open?.card.id);
    const notes = [card.done && "Done", place.gm && card.shown && "Shown", card.found].filter(Boolean).join(" · ");
    const words = h("span.words", h("span.name", h("span.unseen", `${KINDS[card.kind].name}: `), card.title), notes && h("span.hint", notes));
    return h("li", { key: card.id }, h("button.entry", { type: "button", "aria-current": current || null, onclick: () => attempt(() => open(card.id)) }, icon(KINDS[card.kind].icon), words), place.gm && actions.quick(card));
  }

  function rows({ pages, total }) {
    if (pages.length === 0) return h("p.hint", state.q || state.kind ? "No page matches that." : place.gm ? "Nothing here yet. Add a character, a place or a scene. Players see a page only when you show it." : "Nothing has been shown to you yet.");
    const more = total > pages.length && h("p.hint", `These are ${pages.length} of ${total}. Search for the rest.`);
    if (place.gm) return [h("ul.entries", pages.map(row)), more];
    const groups = JOURNAL.map(([title], at) => [title, pages.filter((card) => JOURNAL.findIndex(([, fits]) => fits(card)) === at)]);
    return [groups.map(([title, cards]) => cards.length > 0 && [h("h3.label", title), h("ul.entries", cards.map(row))]), more];
  }

  function index() {
    const kinds = Object.entries(KINDS).map(([kind, { name }]) => [kind, name]);
    const adder = ([kind, name]) => kind !== "recap" && button(name, () => add({ kind, title: `New ${kind}` }), { look: "small", icon: KINDS[kind].icon, key: kind, "aria-label": `New ${kind}` });
    const invention = (writing) => h("li", { key: writing.title }, h("span.entry", icon(KINDS[writing.kind].icon), h("span.name", writing.title)), button("Keep", () => keep(writing), { look: "small", "aria-label": `Keep ${writing.title}` }));
    return h(
      "div.index.stack",
      h("div.row", h("input", { ...bind(state, "q", search), id: "page-search", type: "search", maxlength: 200, "aria-label": "Search the pages", placeholder: "Search", autofocus: place.gm }), place.gm && select({ ...bind(state, "kind", search), "aria-label": "Kind of page" }, [["", "All"], ...kinds])),
      place.gm ? h("details", { open: state.list?.total === 0 && !state.q ? true : null }, h("summary", "Add a page"), h("div.chips", kinds.map(adder))) : place.writes && h("div.chips", button("New note", () => add({ kind: "note", title: "New note" }), { look: "small", icon: "#plus" })),
      state.madeUp.length > 0 && h("details", h("summary", `Made up in this game (${state.madeUp.length})`), h("ul.entries", state.madeUp.map(invention))),
      state.list && rows(state.list),
    );
  }

  /** For a page that may not have been written yet, such as a recap. */
  async function editOrAdd(id, writing) {
    const found = await get(`/pages/${id}`).catch(() => null);
    await (found ? edit(found.page) : add(writing, id));
  }

  const unsaved = leftOver(place.base);
  if (unsaved) attempt(() => edit(unsaved, false));
  const busy = () => Boolean(state.draft || state.open);
  const draw = () => h("div.notebook", h("div.covers", { class: busy() && "opened" }, index(), state.draft ? editing() : state.open && reading()));
  return { draw, refresh, open, editOrAdd, busy };
}
