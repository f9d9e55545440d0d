// Pictures are fetched with a token, which an <img> cannot send, so each is shown from the browser's memory.
import { PATIENT, Refusal, request } from "./api.js";
import { h, redraw } from "./dom.js";
import { asset } from "./site.js";
import { attempt, bind, button, field } from "./ui.js";

// The server's limit. A browser may take a refusal that comes in mid-upload for a dropped connection.
const MAX_PHOTO_BYTES = 25_000_000;
const RETRY_MS = 3000;
const addresses = new Map();

async function load(path, token) {
  addresses.set(path, null);
  try {
    const response = await request("GET", path, token, { signal: PATIENT });
    addresses.set(path, URL.createObjectURL(await response.blob()));
    redraw();
  } catch (error) {
    if ((error.kind ?? "offline") === "offline") setTimeout(() => addresses.delete(path) && redraw(), RETRY_MS);
  }
}

/** `place` has the `base` of the routes and the `token`. */
export function addressOf({ name }, { base, token, query = "" }) {
  const path = `${base}/pictures/${name}${query}`;
  if (!addresses.has(path)) load(path, token);
  return addresses.get(path);
}

/** Its frame keeps its size while it loads, so that the words round it stay put. */
export function picture(shown, place) {
  const src = addressOf(shown, place);
  return h("span.picture", src ? h("img", { src, alt: shown.about }) : h("span.hint", shown.about));
}

export const cover = (mood) => mood && h("img.cover", { src: asset(`covers/${mood}.svg`), alt: "" });

/** A button that opens the device's files, and gives `take` the one that is chosen. */
export function fileButton(label, id, accept, take, look = {}) {
  function onchange({ target }) {
    const [file] = target.files;
    // The same file can then be chosen again.
    target.value = "";
    if (file) attempt(() => take(file));
  }
  return [button(label, () => document.getElementById(id).click(), { look: "small", icon: "#upload", ...look }), h("input", { id, type: "file", accept, hidden: true, onchange })];
}

export async function upload(method, path, token, file) {
  if (file.size > MAX_PHOTO_BYTES) throw new Refusal("too_large", `${file.name} is too large: a picture can be 25 MB at most.`);
  try {
    return await request(method, path, token, { body: file, headers: { "Content-Type": "application/octet-stream" }, signal: PATIENT });
  } catch (error) {
    throw new Refusal(error.kind, error.message.replace("That file", file.name));
  }
}

/** The description comes first, so that no picture is without one. */
export function pictureChooser(state, take, id = "picture-file") {
  const choose = fileButton("Choose a picture", id, "image/jpeg,image/png,image/webp", take, { icon: "#image", off: !state.about.trim() });
  return h("div.stack", field("What does the picture show?", h("input", { ...bind(state, "about"), maxlength: 300 }), "Say this first. A screen reader reads it out in the picture's place."), h("div.chips", choose));
}
