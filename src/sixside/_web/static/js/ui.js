// Small parts that every page uses.

import { h, onDrawn, redraw } from "./dom.js";
import { asset, site } from "./site.js";

const ICONS = asset("icons.svg");
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };
export const FACES = [1, 2, 3, 4, 5, 6];

export const icon = (name) => h("svg.icon", { "aria-hidden": true }, h("use", { href: ICONS + name }));
export const listing = (names, type = "conjunction") => new Intl.ListFormat("en-GB", { type }).format(names);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** A class with no ready-made hero gets one who is named for it. */
export const fullName = (hero) => (hero.name === hero.hero_class ? hero.name : `${hero.name} the ${hero.hero_class}`);

export function die(face, look) {
  const pip = (at) => h("circle", { cx: 9 + (at % 3) * 7, cy: 9 + Math.floor(at / 3) * 7, r: face === 1 ? 3.6 : 2.7 });
  const body = h("rect", { x: 1, y: 1, width: 30, height: 30, rx: 7 });
  return h("svg.die", { class: look, viewBox: "0 0 32 32", "aria-hidden": true }, body, PIPS[face].map(pip));
}

/** For a hero's sheet or a class, or with neither, for an enemy. */
export const medal = ({ emblem, colour } = {}) => h("span.medal", { class: colour ?? "foe" }, icon(emblem ? `#${emblem}` : "#skull"));

/** `look` is a class list such as "primary small". Unlike a disabled button, one that is `off` keeps its focus. */
export function button(label, onclick, { look, icon: name, off, ...props } = {}) {
  const click = (event) => !off && event.detail < 2 && attempt(onclick);
  const attributes = { type: "button", class: look, "aria-disabled": off ? true : null, onclick: click, ...props };
  return h("button.button", attributes, name && icon(name), label && h("span", label));
}

export const iconButton = (label, name, onclick, props) =>
  button(null, onclick, { look: "bare", icon: name, "aria-label": label, title: label, ...props });

/** For a control that people press several times running. */
export const stepButton = (label, name, step, off) =>
  iconButton(label, name, null, { look: "round", off, onclick: () => !off && attempt(step) });

export const submit = (label, { off, look = "primary", icon: name, ...props } = {}) =>
  h("button.button", { class: look, "aria-disabled": off ? true : null, onclick: (event) => off && event.preventDefault(), ...props }, name && icon(name), label && h("span", label));

export function form(selector, onsubmit, ...children) {
  const send = async (event) => {
    event.preventDefault();
    const element = event.currentTarget;
    if (element.sending) return;
    element.sending = true;
    await attempt(onsubmit);
    element.sending = false;
  };
  return h(`form${selector}`, { onsubmit: send, autocomplete: "off" }, ...children);
}

const drafts = new Map();

/** State that outlasts a reload of this tab. One name always gives the same state. */
export function keptDraft(name, empty) {
  const place = `${site.page()}:${name}`;
  if (!drafts.has(name)) drafts.set(name, { place, state: { ...empty, ...JSON.parse(sessionStorage.getItem(place)) } });
  return drafts.get(name).state;
}

// A phone may close a tab without warning, so they are stored as they change.
const storeDrafts = () => drafts.forEach(({ place, state }) => sessionStorage.setItem(place, JSON.stringify(state)));
onDrawn(storeDrafts);
addEventListener("pagehide", storeDrafts);

/** Props that tie an input to `state[name]`. */
export function bind(state, name, then) {
  const oninput = ({ target }) => {
    state[name] = target.type === "checkbox" ? target.checked : target.value;
    attempt(() => then?.());
    redraw();
  };
  return typeof state[name] === "boolean" ? { type: "checkbox", checked: state[name], oninput } : { value: String(state[name] ?? ""), oninput };
}

export const field = (label, control, hint) => h("label.field", h("span.label", label), control, hint && h("span.hint", hint));
export const toggle = (label, checked, change, hint) =>
  h("label.toggle", h("input", { type: "checkbox", checked, onchange: (event) => attempt(() => change(event.target.checked)) }), h("span", label, hint && h("span.hint", hint)));
export const select = (props, options) => h("select", props, options.map(([value, label]) => h("option", { value, key: value }, label)));

/** A radio group. Each option has a `value`, a `label`, and perhaps `about`, `art` before it and `aside` after. */
export function radios(legend, state, name, options, { look = "cards", then } = {}) {
  const one = ({ value, label, about, art, aside }) => {
    const onchange = () => attempt(() => ((state[name] = value), redraw(), then?.()));
    const input = h("input", { type: "radio", name: `${legend}-${name}`, checked: state[name] === value, onchange });
    return h("label.option", { key: String(value) }, input, art, h("span.words", h("span.name", label), about && h("span.hint", about)), aside);
  };
  return h("fieldset", h("legend.label", legend), h("div.options", { class: look }, options.map(one)));
}

export const notes = (list) =>
  list.length > 0 && h("dl.notes", list.map((note) => h("div", h("dt", capital(note.name), note.count > 1 && ` ×${note.count}`), h("dd", note.about))));

// ---- Messages ----

let message = null;
let messageTimer;

export function notify(text) {
  message = text;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => ((message = null), redraw()), 6000);
  redraw();
}

/** Runs what a person asked for, and tells them if it was refused. */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!error.kind) throw error;
    if (error.kind !== "busy") notify(error.message);
  }
  redraw();
}

export function announce(sentence) {
  const region = document.getElementById("announcer");
  region.appendChild(document.createElement("p")).textContent = sentence;
  while (region.children.length > 60) region.firstChild.remove();
}

// ---- Dialogs ----

let sheet = null;
let sheetsOpened = 0;

/** `render` is called at every drawing, so a dialog stays up to date. It closes if `render` gives nothing. */
export function openSheet(title, render, look) {
  sheet = { title, render, look, key: ++sheetsOpened, opener: sheet?.opener ?? document.activeElement };
  message = null;
  redraw();
}

export function closeSheet() {
  const opener = sheet?.opener;
  sheet = null;
  redraw();
  opener?.focus({ preventScroll: true });
}

export function confirmThat(question, yes, action, warning) {
  const go = async () => (await action(), closeSheet());
  openSheet(question, () => h("div.stack", warning && h("p", warning), h("div.buttons", button("Cancel", closeSheet), button(yes, go, { look: "primary" }))));
}

export function overlays() {
  const body = sheet?.render();
  if (!body) sheet = null;
  const alert = h("div.toasts", { role: "alert" }, message && h("p.toast", message));
  if (!sheet) return alert;
  // A drag that only ends on the backdrop, as in selecting text, is not a click on it.
  const onpointerdown = (event) => (sheet.pressedOutside = event.target === event.currentTarget);
  const onclick = (event) => sheet?.pressedOutside && event.target === event.currentTarget && event.detail < 2 && closeSheet();
  const oncancel = (event) => (event.preventDefault(), closeSheet());
  return h(
    "dialog.sheet",
    { key: sheet.key, class: sheet.look, "aria-labelledby": "sheet-title", onpointerdown, onclick, oncancel },
    h("div.sheet-head", h("h2", { id: "sheet-title", tabindex: -1 }, sheet.title), iconButton("Close", "#x", closeSheet)),
    h("div.sheet-body", body),
    alert,
  );
}

onDrawn(() => {
  const dialog = document.querySelector("dialog:not([open])");
  if (!dialog) return;
  dialog.showModal();
  (dialog.querySelector("[autofocus]") ?? dialog.querySelector("h2")).focus();
});

export function themeButton() {
  const next = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  const change = () => localStorage.setItem("theme", (document.documentElement.dataset.theme = next));
  return iconButton(`Use the ${next} theme`, next === "dark" ? "#moon" : "#sun", change);
}
