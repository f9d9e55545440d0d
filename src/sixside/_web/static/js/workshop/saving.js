// A text that saves itself a moment after each change, and never over newer work.

import { ask } from "../api.js";
import { redraw } from "../dom.js";

const PAUSE_MS = 400;
const RETRY_MS = 2000;

/** `settled` is the text as it was at the last pause in typing. A `trouble` is a refusal that stops the saving. */
export function openDraft(key, opened) {
  // A text box has no carriage returns.
  const typed = (file) => file.text.replace(/\r\n?/g, "\n");
  const draft = { ...opened, text: typed(opened), settled: typed(opened), saved: typed(opened), trouble: null };
  const path = `/adventures/${encodeURIComponent(draft.id)}`;
  let timer;
  let sending = false;

  async function save() {
    const text = (draft.settled = draft.text);
    redraw();
    if (sending || text === draft.saved || draft.trouble?.kind === "stale") return;
    sending = true;
    try {
      const { version } = await ask("PUT", path, key, { text, version: draft.version });
      Object.assign(draft, { version, saved: text, trouble: null });
    } catch (refusal) {
      if (!refusal.kind) throw refusal;
      draft.trouble = refusal;
    }
    sending = false;
    if (draft.text !== draft.saved) later(draft.trouble ? RETRY_MS : PAUSE_MS);
    redraw();
  }

  function later(wait) {
    clearTimeout(timer);
    timer = setTimeout(save, wait);
  }

  /** Take what the file holds now. Unless `force` is set, only if that loses nothing. */
  async function reload(force) {
    const before = draft.version;
    const file = await ask("GET", path, key);
    if (!force && (sending || draft.text !== draft.saved || draft.version !== before)) return;
    const text = typed(file);
    Object.assign(draft, { version: file.version, text, settled: text, saved: text, trouble: null });
    redraw();
  }

  // So that the file can be edited in another program too.
  addEventListener("focus", () => reload(false).catch(() => {}));
  addEventListener("beforeunload", (event) => draft.text !== draft.saved && event.preventDefault());
  return Object.assign(draft, { save, reload, changed: () => later(PAUSE_MS) });
}
