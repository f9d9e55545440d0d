// A text that saves itself a moment after each change, and never over newer work. Until it is saved, it outlasts a reload.

import { Refusal, ask } from "../api.js";
import { redraw } from "../dom.js";

const PAUSE_MS = 400;
const RETRY_MS = 2000;

// A text box has no carriage returns.
const typed = (file) => file.text.replace(/\r\n?/g, "\n");

/**
 * `settled` is the text as it was at the last pause in typing. A `trouble` is a refusal that stops the saving.
 * `waitsFor` gives whether there are changes that have yet to reach the text.
 */
export async function openDraft(key, name, files) {
  const [path, place] = [`${files}/${name}`, `unsaved:${files}/${name}`];
  const kept = JSON.parse(sessionStorage.getItem(place));
  const opened = await ask("GET", path, key).catch((refusal) => {
    // The file may have gone, and then what was typed is all that is left of it.
    if (!kept || refusal.kind === "offline") throw refusal;
    return { id: kept.id, path: "", text: "", own: true };
  });
  const draft = { ...opened, text: typed(opened), saved: typed(opened), trouble: null, waitsFor: () => false };
  const lineEnd = opened.text.includes("\r\n") ? "\r\n" : "\n";
  // A save that got no answer may be in the file or not. Sending the same again finds out, and gives its version.
  let unanswered = null;
  let sending = null;
  let timer;

  const unsaved = () => unanswered !== null || draft.text !== draft.saved || draft.waitsFor();

  function keep() {
    sessionStorage.removeItem(place);
    try {
      if (unsaved()) sessionStorage.setItem(place, JSON.stringify({ id: draft.id, text: draft.text, version: draft.version, unanswered }));
    } catch {
      // The browser has no room for it. Leaving the page still asks first.
    }
  }

  async function send() {
    try {
      while (unanswered !== null || draft.settled !== draft.saved) {
        unanswered ??= draft.settled;
        keep();
        const { version } = await ask("PUT", path, key, { text: unanswered.replaceAll("\n", lineEnd), version: draft.version });
        Object.assign(draft, { version, saved: unanswered });
        unanswered = null;
      }
      draft.trouble = null;
    } catch (error) {
      draft.trouble = error.kind ? error : new Refusal("offline", "The answer was cut short.");
      if (draft.trouble.kind !== "offline") unanswered = null;
      later(RETRY_MS);
    }
  }

  /** Gives whether the file now holds the text. */
  async function save() {
    draft.settled = draft.text;
    redraw();
    if (draft.trouble?.kind !== "stale") await (sending ??= send().finally(() => (sending = null)));
    keep();
    redraw();
    return !unsaved() && !draft.trouble;
  }

  function later(wait) {
    clearTimeout(timer);
    timer = setTimeout(save, wait);
  }

  /** Take what the file holds now. Unless `force` is set, only if that loses nothing. */
  async function reload(force) {
    const before = draft.version;
    const file = await ask("GET", path, key);
    if (!force && (unsaved() || draft.version !== before)) return;
    const text = typed(file);
    Object.assign(draft, { version: file.version, text, settled: text, saved: text, trouble: null });
    keep();
    redraw();
  }

  /** The text is safe in another file, so this one is to be left as it is. */
  function letGo() {
    Object.assign(draft, { saved: draft.text, settled: draft.text });
    keep();
  }

  if (kept && draft.own && kept.text !== draft.text) {
    Object.assign(draft, { text: kept.text, version: kept.version });
    unanswered = kept.unanswered;
    later(0);
  }
  keep();
  // So that the file can be edited in another program too.
  addEventListener("focus", () => reload(false).catch(() => {}));
  addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());
  addEventListener("pagehide", keep);
  return Object.assign(draft, { settled: draft.text, save, reload, letGo, unsaved, changed: () => later(PAUSE_MS) });
}
