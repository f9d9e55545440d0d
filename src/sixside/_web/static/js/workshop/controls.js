// The boxes and menus for single values. `at` has the `label`, the `path` and all that the forms share.
import { h } from "../dom.js";
import { fileButton, picture, upload } from "../pictures.js";
import { capital, iconButton, select } from "../ui.js";
import { askForNew, canAdd, placeOf } from "./entries.js";
import { wordFits } from "./fitting.js";
import { slug } from "./values.js";

const WORDS = {
  walk: "the way stays open, with no roll or reward",
  "again/never": "it is gone",
  "again/always": "it can be done again in full",
  "ending/": "No, the story goes on",
  "to/hero": "Whoever acted",
  "to/party": "Everyone",
  "when/action": "As its own action",
  "when/attack": "With an attack",
  "when/hitting": "On hitting",
  "when/felling": "On felling an enemy",
  "when/being hit": "On being hit",
  "when/ally hit": "When an ally is hit",
  "when/fight start": "As a fight starts",
  "attribute/": "The usual",
  "skill/": "None",
  "go/": "Nowhere: stay in this scene",
  "start/": "The first one",
  "mood/": "None",
};
// What was typed in a box that holds a list, with its spaces and last comma.
const typedAs = new WeakMap();
// An upload takes a while, and the `change` from before it would put back the values from before it.
const latestChange = new Map();

const wordFor = (word, { key, names }) => capital(WORDS[`${key}/${word}`] ?? WORDS[word] ?? names.attribute?.find(({ id }) => id === word)?.title ?? (word.replace(/[_-]/g, " ") || "Choose…"));
const withOwn = (options, value, what) => (options.some(([each]) => each === value) ? options : [...options, [value, `${value} (no such ${what})`]]);
const menu = (value, change, at, options) => select({ value, "aria-label": at.label, onchange: ({ target }) => change(target.value) }, options);
const typing = (value, change, at) => ({ value, "aria-label": at.label, placeholder: at.usual === "0" ? null : at.usual, oninput: ({ target }) => change(target.value) });

function wordControl({ words }, value, change, at) {
  const chances = at.key === "grade" && at.chancesAt(at.path.slice(0, -1));
  const best = (word) => (chances ? ` (${Object.values(chances[word])[0]})` : "");
  const options = words.filter((word) => word === value || wordFits(word, at)).map((word) => [word, wordFor(word, at) + best(word)]);
  return menu(value || at.usual, change, at, withOwn(at.usual ? options : [["", wordFor("", at)], ...options], value || at.usual, "word"));
}

function pictureControl(value, change, at) {
  const id = `file-${slug(at.path.join(" "))}`;
  latestChange.set(id, change);
  async function take(chosen) {
    const { file } = await (await upload("POST", "/workshop/pictures", at.token, chosen)).json();
    latestChange.get(id)(file);
  }
  const shown = value && picture({ name: encodeURIComponent(value), about: "The picture that was chosen" }, { base: "/workshop", token: at.token });
  return [shown, h("div.chips", fileButton(value ? "Choose another picture" : "Choose a picture", id, "image/jpeg,image/png,image/webp", take, { icon: "#image" }))];
}

export function nameControl(kind, value, change, at) {
  if (kind === "picture") return pictureControl(value, change, at);
  const named = at.names[kind] ?? [];
  if (kind === "flag") return h("input", { ...typing(value, change, at), list: "flags", maxlength: 60, placeholder: "A name, such as rang the bell" });
  const options = [["", wordFor("", at)], ...named.map(({ id, title }) => [id, title])];
  const add = canAdd(at, kind) && iconButton(`A new ${kind}`, "#plus", () => askForNew(at, kind, change));
  const place = value && placeOf(at, kind, value);
  return h("div.row", menu(value, change, at, withOwn(options, value, kind)), place && iconButton(`Edit that ${kind}`, "#pencil", () => at.open(place)), add);
}

export function commaControl(list, change, at) {
  function split(text) {
    const entries = text.split(",").map((each) => each.trim());
    typedAs.set(entries, text);
    change(entries);
  }
  return h("input", typing(typedAs.get(list) ?? list.join(", "), split, at));
}

export function singleControl(shape, value, change, at) {
  if (shape.kind === "word") return wordControl(shape, value, change, at);
  if (shape.kind === "name") return nameControl(shape.names, value, change, at);
  if (shape.kind === "number") return h("input.number", { ...typing(value, change, at), inputmode: shape.dice || shape.low < 0 ? null : "numeric" });
  if (shape.kind === "line" && !value.includes("\n")) return h("input", typing(value, change, at));
  // The box grows with a hidden copy of its text.
  return h("div.growing", { "data-text": `${value}\n` }, h("textarea", { ...typing(value, change, at), rows: at.path.length < 6 ? 3 : 1 }));
}
