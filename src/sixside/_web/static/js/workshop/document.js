// A draft as forms hold it. The text is the truth: the server writes each change into it, and reads it again if it is typed in.
import { PATIENT, request } from "../api.js";
import { redraw } from "../dom.js";
import { attempt, notify } from "../ui.js";

const PAUSE_MS = 300;
const RETRY_MS = 2000;
const MOST_UNDONE = 100;

/** `values` are never changed in place. With a `mistake` in the text's YAML there are none. */
export function documentOf(key, kind, draft) {
  const doc = { values: null, names: {}, mistake: null, offline: false, past: [], future: [] };
  const ask = async (what, body) => (await request("POST", `/forms/${kind}/${what}`, key, { body, signal: PATIENT })).json();
  // The text that the forms last agreed with, and what they held then.
  let agreed = { text: null, values: null };
  let latest = draft.text;
  let [reading, writing, timer] = [false, null, null];

  const unwritten = () => doc.values !== agreed.values;

  function remember() {
    if (draft.text === latest) return;
    Object.assign(doc, { past: [...doc.past.slice(-MOST_UNDONE), latest], future: [] });
    latest = draft.text;
  }

  async function write() {
    try {
      while (unwritten() && draft.text === agreed.text) {
        const { values } = doc;
        const { text, names } = await ask("edit", { text: agreed.text, values });
        if (draft.text !== agreed.text) break;
        agreed = { text, values };
        if (!unwritten()) doc.names = names;
        draft.text = text;
        remember();
        draft.save();
      }
      doc.offline = false;
    } catch (error) {
      doc.offline = [undefined, "offline", "too_many"].includes(error.kind);
      if (doc.offline) return later(RETRY_MS);
      doc.values = agreed.values;
      notify(error.message);
    }
  }

  /** Gives whether the text now has all that the forms do. */
  async function flush() {
    writing ??= write().finally(() => {
      writing = null;
    });
    await writing;
    redraw();
    return !unwritten();
  }

  function later(wait) {
    clearTimeout(timer);
    timer = setTimeout(flush, wait);
  }

  function change(values) {
    doc.values = values;
    later(PAUSE_MS);
    redraw();
  }

  async function read() {
    const { text, values, names, mistake } = await ask("fill", { text: draft.text });
    agreed = { text, values };
    Object.assign(doc, { values, names: mistake ? doc.names : names, mistake });
  }

  /** Call it while drawing. It gives whether the forms show the text as it now is. */
  function follow() {
    if (draft.settled === draft.text) remember();
    if (!reading && draft.text !== agreed.text && draft.settled === draft.text) {
      reading = true;
      const done = () => {
        reading = false;
        redraw();
      };
      read().then(done, () => setTimeout(done, RETRY_MS));
    }
    return draft.text === agreed.text;
  }

  async function travel(from, to) {
    if (!(await flush())) return;
    remember();
    if (doc[from].length === 0) return;
    doc[to].push(latest);
    latest = doc[from].pop();
    draft.text = latest;
    await draft.save();
  }

  draft.waitsFor = unwritten;
  const undo = () => attempt(() => travel("past", "future"));
  const redo = () => attempt(() => travel("future", "past"));
  return Object.assign(doc, { ask, change, flush, follow, undo, redo });
}
