// A page that saves itself a moment after each change, and never over another window's work. Until then, it outlasts a reload.
import { ask } from "../api.js";
import { redraw } from "../dom.js";

const PAUSE_MS = 500;
const RETRY_MS = 2000;
const drafts = new Set();
const placeOf = (base) => `unsaved:${base}`;

addEventListener("beforeunload", (event) => [...drafts].some((draft) => draft.unsaved()) && event.preventDefault());

/** What was being typed when this tab was last closed or reloaded, if it had not been saved. */
export const leftOver = (base) => JSON.parse(sessionStorage.getItem(placeOf(base)));

/** `writing` is what is in the boxes. A `trouble` is a refusal that stops the saving. */
export function pageDraft({ base, token }, { id, version, writing, unanswered = null }, isSaved = true) {
  const draft = { id, writing: structuredClone(writing), trouble: null };
  // Links follow a page's title, so half of one is not sent.
  let title = writing.title;
  let saved = isSaved ? JSON.stringify(writing) : null;
  let sending = null;
  let timer;

  const settled = () => JSON.stringify({ ...draft.writing, title });
  const unsaved = () => unanswered !== null || JSON.stringify({ ...draft.writing, title: draft.writing.title.trim() ? draft.writing.title : title }) !== saved;

  function keep() {
    if (unsaved()) sessionStorage.setItem(placeOf(base), JSON.stringify({ id, version, writing: { ...draft.writing, title: draft.writing.title.trim() || title }, unanswered }));
    else sessionStorage.removeItem(placeOf(base));
  }

  async function send() {
    try {
      while (unanswered !== null || settled() !== saved) {
        // A save that got no answer may have been made or not. Sending the same again finds out.
        unanswered ??= settled();
        keep();
        ({ version } = await ask("PUT", `${base}/pages/${id}`, token, { writing: JSON.parse(unanswered), version }));
        [saved, unanswered] = [unanswered, null];
      }
      draft.trouble = null;
    } catch (error) {
      draft.trouble = error.kind ? error : { kind: "offline", message: "The answer was cut short." };
      if (["offline", "not_saved"].includes(draft.trouble.kind)) later(RETRY_MS);
      if (draft.trouble.kind !== "offline") unanswered = null;
    }
  }

  async function save() {
    if (draft.trouble?.kind !== "stale") {
      sending ??= send().finally(() => {
        sending = null;
      });
      await sending;
    }
    keep();
    redraw();
  }

  function later(wait) {
    clearTimeout(timer);
    timer = setTimeout(save, wait);
  }

  function changed() {
    keep();
    later(PAUSE_MS);
  }

  /** Gives whether everything is saved, the title too. */
  async function finish() {
    if (draft.writing.title.trim()) ({ title } = draft.writing);
    await save();
    return !unsaved();
  }

  function close() {
    clearTimeout(timer);
    drafts.delete(draft);
    sessionStorage.removeItem(placeOf(base));
  }

  drafts.add(Object.assign(draft, { changed, finish, close, unsaved }));
  if (!isSaved) later(0);
  return draft;
}
