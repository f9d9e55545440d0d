// The form that is open: the whole file's, or that of one scene, class or other entry. `at.open` goes to another.
import { h } from "../dom.js";
import { button, capital } from "../ui.js";
import { askForNew, askToDelete, askToRename, sectionsOf } from "./entries.js";
import { control, partForm } from "./fields.js";
import { findingNotes } from "./findings.js";
import { entryOf, isKept, pairsOf, slug, titleOf, withEntry } from "./values.js";

function sectionList(at, section) {
  const { key, label, one, hint, shape } = section;
  const value = at.doc.values[key];
  function chip(pair) {
    const troubled = at.claim([key, pair[0]]).length > 0;
    return button([titleOf(pair), troubled && h("span.tag.error", "!")], () => at.open([key, pair[0]]), { look: "small", key: pair[0] });
  }
  const add = button(`Add ${/^[aeiou]/.test(one) ? "an" : "a"} ${one}`, () => askForNew(at, shape.defines, (name) => at.open([key, name])), { look: "small quiet", icon: "#plus", off: !at.own });
  return h("div.slot", { key, role: "group", "aria-label": label }, h("span.label", label), isKept(value) ? control(shape, value) : h("div.chips", pairsOf(value).map(chip), add), hint && h("span.hint", hint), findingNotes(at.claim([key])));
}

function flagList(at) {
  const flags = (at.names.flag ?? []).filter(({ id }) => !entryOf(at.doc.values.clocks, id));
  const chip = ({ id, title }) => button(title, () => askToRename(at, "flag", id), { look: "small", key: id, icon: "#pencil", "aria-label": `Rename the flag ${title}`, off: !at.own });
  return flags.length > 0 && h("div.slot", h("span.label", "Flags and counters"), h("div.chips", flags.map(chip)));
}

function wholeForm(at) {
  const { doc, root } = at;
  const sections = sectionsOf(at);
  const ordered = [...sections.filter(({ key }) => key === "scenes"), ...sections.filter(({ key }) => key !== "scenes")];
  return [h("fieldset", { disabled: !at.own, "data-path": "whole" }, partForm(root, doc.values, doc.change, at, ({ shape }) => shape.defines)), h("div.part.ruled", ordered.map((section) => sectionList(at, section)), flagList(at))];
}

function entryForm(outer, section, pair) {
  const { doc } = outer;
  const { defines, of } = section.shape;
  const at = { ...outer, path: [section.key, pair[0]], label: titleOf(pair) };
  const body = control(of, pair[1], (next) => doc.change({ ...doc.values, [section.key]: withEntry(doc.values[section.key], pair[0], next) }), at);
  const rename = button("Rename", () => askToRename(at, defines, pair[0], (name) => at.open([section.key, name])), { look: "small", icon: "#pencil" });
  const remove = button(`Delete this ${defines}`, () => askToDelete(at, section, pair, () => at.open([])), { look: "small", icon: "#trash-2" });
  return h("fieldset.stack", { disabled: !at.own, "data-path": `${section.key}/${slug(pair[0])}` }, findingNotes(at.claim(at.path)), body, h("div.buttons.ruled", h("span.hint.grow", `The file calls it ${pair[0]}.`), rename, remove));
}

export function chooser(at, opened) {
  const group = ({ key, label }) => pairsOf(at.doc.values?.[key]).length > 0 && h("optgroup", { label, key }, at.doc.values[key].map((pair) => h("option", { value: `${key}/${slug(pair[0])}`, key: pair[0] }, titleOf(pair))));
  const value = entryOf(at.doc.values?.[opened[0]], opened[1] ?? "") ? `${opened[0]}/${slug(opened[1])}` : "";
  const onchange = ({ target }) => at.open(target.value ? target.value.split("/") : [], false);
  return h("select.chooser", { value, "aria-label": "What to edit", onchange }, h("option", { value: "" }, `The whole ${at.root.toLowerCase()}`), sectionsOf(at).reverse().map(group));
}

export function openForm(at, opened) {
  const section = sectionsOf(at).find(({ key }) => key === opened[0]);
  const pair = section && entryOf(at.doc.values[section.key], opened[1] ?? "");
  const flags = h("datalist", { id: "flags" }, (at.names.flag ?? []).map(({ id, title }) => h("option", { value: id, key: id }, capital(title))));
  return h("div.stack", { key: pair ? `${section.key}/${slug(pair[0])}` : "" }, pair ? entryForm(at, section, pair) : wholeForm(at), flags);
}
