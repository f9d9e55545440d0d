// Any value as a form, by its shape. Each function is given the value, and a `change` to call with its new one.
import { h, onDrawn, redraw } from "../dom.js";
import { button, capital, closeSheet, icon, iconButton, notify, openSheet, toggle } from "../ui.js";
import { conditionControl } from "./conditions.js";
import { commaControl, nameControl, singleControl } from "./controls.js";
import { findingNotes } from "./findings.js";
import { fits, isAlways, QUICK } from "./fitting.js";
import { freeKey, fresh, isKept, moved, replaced, same, slug, without } from "./values.js";

const DICE_HINT = "A number, or dice such as 2d6.";
const opened = new Set();
// A key is changed only when its box is left, since on the way it may be empty, or another's.
let typedKey = null;
let wanted = null;

const idOf = (path) => path.map((step) => slug(String(step))).join("/");
const into = (at, step, more) => ({ ...at, path: [...at.path, String(step)], ...more });
const adder = (label, add, props) => button(label, add, { look: "small quiet", icon: "#plus", ...props });

/** Unfolds the way to a field, and gives it the focus once it is drawn. */
export function reveal(path) {
  for (const at of path.keys()) opened.add(idOf(path.slice(0, at + 1)));
  wanted = path;
}

function focusWanted() {
  if (!wanted || document.querySelector("dialog, .forms[inert]") || !document.querySelector(".forms")) return;
  const found = wanted.map((_, at) => document.querySelector(`[data-path="${idOf(wanted.slice(0, wanted.length - at))}"]`)).find(Boolean);
  wanted = null;
  const box = found?.querySelector("input:not([hidden]), textarea, select") ?? found?.querySelector(".chips button, button");
  box?.focus();
  if (box?.tagName === "INPUT") box.select();
}

// One action may draw several times, and only the last has the new field.
onDrawn(() => queueMicrotask(focusWanted));

export function control(shape, value, change, at) {
  if (isKept(value)) return h("p.kept", icon("#lock"), "This is written in a way that a form cannot show. It is kept, and can be changed under Text.");
  if (shape.kind === "part") return partForm(shape.part, value ?? {}, change, at);
  if (shape.kind === "list") return listForm(shape, value ?? [], change, at);
  if (shape.kind === "map") return mapForm(shape, value ?? [], change, at);
  return shape.kind === "condition" ? conditionControl(value ?? "", change, at) : singleControl(shape, value ?? "", change, at);
}

function fieldForm(field, value, change, outer, remove) {
  const { key, label, shape, one, hint } = field;
  const at = into(outer, key, { key, label, one, usual: field.default });
  const removal = remove && iconButton(`Remove: ${label}`, "#x", remove);
  const props = { key, "data-path": idOf(at.path) };
  if (shape.kind === "switch" && !isKept(value)) {
    const box = toggle(label, (value ?? field.default) === "yes", (on) => change(on ? "yes" : "no"), hint);
    return h("div.slot", props, h("div.between", box, removal), findingNotes(at.claim(at.path)));
  }
  const body = control(shape, value, change, at);
  const inner = shape.of ?? shape;
  const boxed = inner.kind === "part" && !["Paragraph", "Choice"].includes(inner.part);
  const said = hint || (shape.dice && DICE_HINT);
  const group = (boxed || shape.kind === "map") && { role: "group", "aria-label": label };
  return h("div.slot", { ...props, ...group, class: [boxed && "boxed", `for-${key}`] }, h("div.between.head", h("span.label", label), removal), body, said && h("span.hint", said), at.beside(at.path, shape), findingNotes(at.claim(at.path)));
}

function openMenu(offered, add) {
  const groups = [...new Set(offered.map(({ group }) => group))];
  function option(field) {
    function pick() {
      closeSheet();
      add(field);
    }
    const offer = button(field.label, pick, { look: "small" });
    return h("div.offer", { key: field.key, class: field.hint && "explained" }, offer, field.hint && h("span.hint", field.hint));
  }
  openSheet("What would you like to add?", () => h("div.stack", groups.map((group) => h("div", h("h3.label", group), h("div.chips", offered.filter((field) => field.group === group).map(option))))), "wide");
}

/** `skip` names fields that are shown elsewhere. */
export function partForm(part, value, change, at, skip = () => false) {
  const fields = at.parts[part].filter((field) => !skip(field));
  const set = (key) => (next) => change({ ...value, [key]: next });
  const less = (key, more) => change({ ...Object.fromEntries(Object.entries(value).filter(([name]) => name !== key)), ...more });
  const always = (field) => isAlways(part, field, value, at);
  const shown = fields.filter((field) => field.key in value || always(field));
  const offered = fields.filter((field) => !shown.includes(field) && fits(part, field.key, value, at));

  function add({ key, shape, default: usual }) {
    reveal([...at.path, key]);
    if (key === "say") less("do", { say: value.do ?? "" });
    else if (shape.kind === "map") set(key)([newPair(shape, [], { ...at, one: at.parts[part].find((field) => field.key === key).one })]);
    else set(key)(shape.kind === "switch" ? (usual === "yes" ? "no" : "yes") : fresh(shape, at.names));
  }

  function remove({ key }) {
    reveal(at.path);
    less(key, key === "say" && { do: value.say });
  }

  const quick = offered.filter(({ key }) => QUICK[part]?.includes(key));
  const more = offered.length > quick.length && adder("More…", () => openMenu(offered, add), { "aria-label": `More for: ${at.label}` });
  const others = value.$other && h("p.kept", icon("#lock"), `No form has ${value.$other.join(", ")}. It is kept, and can be changed under Text.`, button("Take it out", () => less("$other"), { look: "small" }));
  const forms = shown.map((field) => fieldForm(field, value[field.key], set(field.key), at, !always(field) && (() => remove(field))));
  const additions = offered.length > 0 && h("div.chips.additions", quick.map((field) => adder(field.label, () => add(field), { key: field.key, "aria-label": `Add: ${field.label}` })), more);
  // A scene's own additions come before its choices, where they will stand.
  const cut = part === "Scene" && !value.ending ? shown.findIndex(({ key }) => key === "choices") : forms.length;
  return h("div.part", { class: `part-${part}` }, forms.slice(0, cut), others, additions, forms.slice(cut));
}

function entryButtons(list, place, change, at) {
  const name = `${at.one || "entry"} ${place + 1}`;
  function remove() {
    reveal(at.path);
    change(without(list, place));
  }
  return h("div.row.order", place > 0 && iconButton(`Move ${name} up`, "#arrow-up", () => change(moved(list, place, place - 1))), iconButton(`Remove ${name}`, "#trash-2", remove));
}

function listForm(shape, given, change, at) {
  if (shape.commas && ["line", "number"].includes(shape.of.kind) && !given.some(isKept)) return commaControl(given, change, at);
  const { of } = shape;
  const isTold = ["Paragraph", "Outcome"].includes(of.part);
  const list = given.length > 0 || (of.kind === "part" && !isTold) ? given : [fresh(of, at.names)];
  function grow(entry) {
    reveal([...at.path, list.length, ...Object.keys(isTold ? entry : {})]);
    change([...list, entry]);
  }

  function entry(value, place) {
    const here = into(at, place, list.length > 1 && { label: `${at.label} ${place + 1}` });
    const set = (next) => change(replaced(list, place, next));
    const plain = of.part === "Paragraph" && !isKept(value) && !value?.$other && !("when" in (value ?? {}));
    const body = plain ? singleControl({ kind: "prose" }, value?.text ?? "", (text) => set({ text }), here) : control(of, value, set, here);
    const buttons = (list.length > 1 || (of.kind === "part" && !isTold)) && entryButtons(list, place, change, at);
    return h("div.entry-form", { "data-path": idOf(here.path), class: list.length > 1 && "one-of-many" }, h("div.body", body, findingNotes(at.claim(here.path))), buttons);
  }

  const another = isTold ? adder(`${capital(at.one)} with a condition`, () => grow({ when: "" }), { look: "small quiet aside", "aria-label": `${capital(at.one)} with a condition, for: ${at.label}` }) : adder(`${list.length > 0 ? "Another" : "Add:"} ${at.one}`, () => grow(fresh(of, at.names)));
  // The text of an outcome seldom needs another, as the outcome itself can have a condition.
  const offered = of.part !== "Paragraph" || at.path.length < 4 || list.length > 1;
  return [list.map(entry), offered && h("div.chips", another)];
}

function newPair(shape, pairs, at) {
  const keys = pairs.map(([key]) => key);
  const last = Number(/\d+$/.exec(keys.at(-1) ?? "")?.[0] ?? 0);
  if (shape.names) return ["", shape.names === "flag" ? "1" : fresh(shape.of, at.names)];
  if (["row", "round"].includes(at.one)) return [String(last + 1), []];
  return [freeKey(at.one === "choice" ? "choice" : `New ${at.one}`, [...keys, ...(at.path.includes("fight") ? ["choice", "choice-2", "choice-3"] : [])]), fresh(shape.of, at.names)];
}

function keyControl(shape, pairs, place, change, at) {
  const id = `${idOf(at.path)}#${place}`;
  const label = ["row", "round"].includes(at.one) ? { row: "Totals", round: "Round" }[at.one] : `${capital(at.one)} name`;
  function rename(key) {
    typedKey = null;
    if (pairs.some(([other], where) => where !== place && (other === key || (/\p{L}/u.test(key) && same(other, key))))) notify(`There is one called ${key} already.`);
    else if (key.trim()) change(replaced(pairs, place, [key, pairs[place][1]]));
    redraw();
  }
  if (shape.names && shape.names !== "flag") return nameControl(shape.names, pairs[place][0], rename, { ...at, label });
  const oninput = ({ target }) => {
    typedKey = { id, text: target.value };
  };
  return h("input.key", { value: typedKey?.id === id ? typedKey.text : pairs[place][0], "aria-label": label, placeholder: label, list: shape.names ? "flags" : null, oninput, onchange: ({ target }) => rename(target.value) });
}

function destinations(value, at) {
  const ids = [value, ...[value?.success, value?.failure].flat()].map((outcome) => outcome?.go).filter((go) => typeof go === "string" && go);
  return [...new Set(ids)].map((go) => at.names.scene?.find(({ id }) => id === go)?.title ?? go).join(" or ");
}

function choiceForm(shape, pairs, place, change, at) {
  const [key, value] = pairs[place];
  const words = [value?.do, value?.say && `“${value.say}”`].find((each) => typeof each === "string" && each) ?? "A choice";
  const here = into(at, key, { label: words });
  const id = idOf(here.path);
  const isOpen = opened.has(id);
  const body = isOpen && control(shape.of, value, (next) => change(replaced(pairs, place, [key, next])), here);
  const leads = destinations(value, at);
  const fold = () => {
    if (!opened.delete(id)) opened.add(id);
    redraw();
  };
  const head = h("button.fold", { type: "button", "aria-expanded": isOpen, onclick: fold }, icon(isOpen ? "#chevron-down" : "#chevron-right"), h("span.words", h("span.name", words), leads && h("span.hint", `To ${leads}`)), value?.roll && icon("#dice-5"));
  return h("div.choice", { key, "data-path": id, role: "group", "aria-label": `Choice: ${words}` }, h("div.between", head, entryButtons(pairs, place, change, at)), body, findingNotes(at.claim(here.path)));
}

function mapForm(shape, pairs, change, at) {
  function entry([key, value], place) {
    if (shape.of.part === "Choice") return choiceForm(shape, pairs, place, change, at);
    const here = into(at, key, { label: key || at.label });
    const body = control(shape.of, value, (next) => change(replaced(pairs, place, [key, next])), here);
    const inline = shape.of.kind === "number";
    return h("div.pair", { "data-path": idOf(here.path), role: "group", "aria-label": key || at.label }, h("div.row", keyControl(shape, pairs, place, change, at), inline && body, entryButtons(pairs, place, change, at)), !inline && body, findingNotes(at.claim(here.path)));
  }
  function add() {
    const pair = newPair(shape, pairs, at);
    reveal([...at.path, pair[0]]);
    change([...pairs, pair]);
  }
  return [pairs.map(entry), h("div.chips", adder(`Add ${/^[aeiou]/.test(at.one) ? "an" : "a"} ${at.one}`, add, { look: "small" }))];
}
