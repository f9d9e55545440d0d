// Opening an adventure from a file: a friend's, or a story from Twine or in Markdown.
import { ask, PATIENT, Refusal, request } from "./api.js";
import { h } from "./dom.js";
import { presentAdventure } from "./generating.js";
import { fileButton } from "./pictures.js";
import { answered, requestId } from "./requests.js";
import { button, notify, openSheet } from "./ui.js";

// The server's limit. A browser may take a refusal that comes in mid-upload for a dropped connection.
const MAX_BYTES = 50_000_000;
const ADVENTURE_FILES = ".zip,.yaml,.yml,.twee,.tw,.html,.htm,.md,.markdown,.txt";

function leftOutList(leftOut) {
  const passages = [...new Set(leftOut.map(({ passage }) => passage))];
  const one = (name) => h("div", h("dt", name || "The story"), leftOut.filter(({ passage }) => passage === name).map(({ message }) => h("dd", message)));
  return leftOut.length > 0 && h("details", { open: true }, h("summary", `What could not be brought in (${leftOut.length})`), h("dl.notes", passages.map(one)));
}

/** `then` is called once it is among the adventures. */
async function openAdventureFile(key, file, then, story) {
  if (file.size > MAX_BYTES) throw new Refusal("too_large", `${file.name} is too large: an adventure can be 50 MB at most.`);
  notify(`Opening ${file.name}…`);
  const what = `open:${[file.name, file.size, file.lastModified, story]}`;
  const query = new URLSearchParams({ name: file.name.slice(-300), request_id: requestId(what), ...(story !== undefined && { story }) });
  const sending = { body: file, headers: { "Content-Type": "application/octet-stream" }, signal: PATIENT };
  const { draft, left_out, stories } = await (await request("POST", `/workshop/imports?${query}`, key, sending)).json();
  answered(what);
  if (!draft) return openSheet("Which story?", () => h("div.menu", stories.map((title, at) => button(title, () => openAdventureFile(key, file, then, at), { look: "row" }))));
  const [catalogue, roster] = await Promise.all([ask("GET", "/catalogue", key), ask("GET", "/roster", key), then?.()]);
  const found = catalogue.adventures.find(({ id }) => id === draft.id);
  if (found) presentAdventure(key, found, catalogue, roster, [], leftOutList(left_out));
  else location.assign(`/workshop/${encodeURIComponent(draft.id)}`);
}

export function askForAdventureFile(key, then) {
  const choose = () => fileButton("Choose a file", "adventure-file", ADVENTURE_FILES, (file) => openAdventureFile(key, file, then), { look: "primary" });
  const kinds = ["An adventure that a friend has sent you, as a .zip or .yaml file", "A Twine story: a published page, an archive, or Twee", "A story in Markdown, with headings and links between them"];
  openSheet("Open an adventure", () => h("div.stack", h("ul.uses", kinds.map((kind) => h("li", kind))), h("div.buttons", choose())));
}
