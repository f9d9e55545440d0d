// Adding, renaming and deleting what a file names: its scenes, items, classes and so on.
import { h } from "../dom.js";
import { bind, button, closeSheet, field, form, openSheet, submit } from "../ui.js";
import { entryOf, freeKey, fresh, pairsOf, same, slug, titleOf, withEntry } from "./values.js";

const MOST_USES_LISTED = 12;
// Those that players know by their keys.
const NAMED_BY_KEY = ["class", "hero"];

export const sectionsOf = ({ parts, root }) => parts[root].filter(({ shape }) => shape.defines);
const sectionFor = (at, kind) => sectionsOf(at).find(({ shape }) => shape.defines === kind);

/** The path to what the file itself defines by that name, if it does. */
export function placeOf(at, kind, name) {
  const key = sectionFor(at, kind)?.key;
  return key && entryOf(at.doc.values[key], name) && [key, name];
}

export const canAdd = (at, kind) => Boolean(sectionFor(at, kind));

/** Asks for its name, and gives its key to `then`. */
export function askForNew(at, kind, then) {
  const { doc, parts } = at;
  const { key: section, shape } = sectionFor(at, kind);
  const state = { name: "" };
  function add() {
    const name = state.name.trim();
    const taken = [...(doc.names[kind] ?? []).map(({ id }) => id), ...pairsOf(doc.values[section]).map(([each]) => each)];
    const key = freeKey(NAMED_BY_KEY.includes(kind) ? name : slug(name).slice(0, 40).replace(/-$/, "") || kind, taken);
    const called = !NAMED_BY_KEY.includes(kind) && parts[shape.of.part]?.find((each) => ["title", "name"].includes(each.key));
    const entry = shape.of.kind === "part" ? { ...fresh(shape.of, doc.names), ...(called && { [called.key]: name }) } : name;
    doc.names = { ...doc.names, [kind]: [...(doc.names[kind] ?? []), { id: key, title: name, own: true }] };
    closeSheet();
    then(key, section);
    doc.change({ ...doc.values, [section]: [...pairsOf(doc.values[section]), [key, entry]] });
  }
  const label = { scene: "Its title", deed: "The line on a hero's sheet" }[kind] ?? "Its name";
  openSheet(`A new ${kind}`, () => form(".stack", add, field(label, h("input", { ...bind(state, "name"), required: true, pattern: ".*\\S.*", autofocus: true, maxlength: 100 })), h("div.buttons", submit(`Add the ${kind}`))));
}

/** A place in the file, as a person would find it in the forms. */
export function placeInWords(at, place) {
  const section = sectionsOf(at).find(({ key }) => key === place[0]);
  const found = section && entryOf(at.doc.values?.[section.key], place[1] ?? "");
  if (!found) return at.parts[at.root].find(({ key }) => key === place[0])?.label ?? "";
  const choice = place[2] === "choices" && entryOf(found[1]?.choices, place[3] ?? "")?.[1];
  const inner = choice ? `“${choice.do ?? choice.say}”` : at.parts[section.shape.of.part]?.find(({ key }) => key === place[2])?.label;
  return [titleOf(found), inner].filter(Boolean).join(": ");
}

export function askToRename(at, kind, name, then) {
  const { doc } = at;
  const section = sectionFor(at, kind);
  const entry = section && entryOf(doc.values[section.key], name)?.[1];
  // What an author knows it by is its title, where it has one.
  const called = ["title", "name"].find((key) => typeof entry?.[key] === "string");
  const state = { name: called ? entry[called] : name };
  async function rename() {
    const titled = called && { [section.key]: withEntry(doc.values[section.key], name, { ...entry, [called]: state.name }) };
    doc.change(await doc.ask("rename", { values: { ...doc.values, ...titled }, of: kind, name, new: state.name }));
    then?.(state.name);
    closeSheet();
    await doc.flush();
  }
  const hint = `Every use of it is renamed too.${called || NAMED_BY_KEY.includes(kind) ? "" : " Players do not see this name."}`;
  openSheet(`Rename the ${kind}`, () => form(".stack", rename, field("Its new name", h("input", { ...bind(state, "name"), required: true, autofocus: true, maxlength: 60, onfocus: ({ target }) => target.select() }), hint), h("div.buttons", submit("Rename it"))));
}

export async function askToDelete(at, section, pair, then) {
  const { doc } = at;
  const uses = await doc.ask("uses", { values: doc.values, of: section.shape.defines, name: pair[0] });
  const places = [...new Set(uses.map((place) => placeInWords(at, place)))];
  function remove() {
    doc.change({ ...doc.values, [section.key]: doc.values[section.key].filter(([key]) => !same(key, pair[0])) });
    closeSheet();
    then();
  }
  const breaks = [h("p", "These use it, and will need mending:"), h("ul.uses", places.slice(0, MOST_USES_LISTED).map((place) => h("li", place)), places.length > MOST_USES_LISTED && h("li", `and ${places.length - MOST_USES_LISTED} more`))];
  openSheet(`Delete ${titleOf(pair)}?`, () => h("div.stack", places.length > 0 ? breaks : h("p", "Nothing uses it."), h("p.hint", "Undo brings it back."), h("div.buttons", button("Cancel", closeSheet), button("Delete it", remove, { look: "primary" }))));
}

/** Adds a choice that leads from one scene to another, and gives its key. */
export function link(doc, from, to, title) {
  const [, scene] = entryOf(doc.values.scenes, from);
  const key = freeKey(`to-${slug(to)}`, [...pairsOf(scene?.choices), ...pairsOf(scene?.fight?.choices)].map(([each]) => each));
  doc.change({ ...doc.values, scenes: withEntry(doc.values.scenes, from, { ...scene, choices: [...pairsOf(scene?.choices), [key, { do: `Go to ${title}`, go: slug(to) }]] }) });
  return key;
}
