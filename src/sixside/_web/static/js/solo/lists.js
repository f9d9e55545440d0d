// The threads, characters and clocks of a tale that is played alone.

import { h } from "../dom.js";
import { clockRows, startClock } from "../gm/clocks.js";
import { seat, send } from "../seat.js";
import { bind, button, form, iconButton, keptDraft, submit } from "../ui.js";

const draft = keptDraft("lists", { thread: "", character: "" });

function adder(name, placeholder, command) {
  async function add() {
    await send(command(draft[name]));
    draft[name] = "";
  }
  return form(".row", add, h("input", { ...bind(draft, name), required: true, maxlength: 200, "aria-label": `A new ${name}`, placeholder }), submit(null, { icon: "#plus", look: "", "aria-label": `Add the ${name}` }));
}

const drawer = (title, count, open, ...inside) => h("details.drawer", { open }, h("summary", title, count > 0 && h("span.tag", count)), h("div.stack", ...inside));

function character(typed) {
  const [name, ...about] = typed.split(",");
  return { type: "AddCharacter", name, about: about.join(",") };
}

export function lists() {
  const { threads, threads_to_level, characters } = seat.view.gm.solo;
  const close = (text, resolved) => () => send({ type: "CloseThread", text, resolved });
  const thread = (text) => h("li.between", { key: text }, h("span.words", text), iconButton(`Tie up: ${text}`, "#check", close(text, true)), iconButton(`Let go: ${text}`, "#x", close(text, false)));
  const person = ({ name, about }) => h("li.between", { key: name }, h("span.words", h("span.name", name), h("span.hint", about)), iconButton(`${name} leaves the tale`, "#x", () => send({ type: "DropCharacter", name })));
  const clocks = clockRows();
  return [
    drawer("Threads", threads.length, true, h("ul", threads.map(thread)), adder("thread", "Something to do, or find out", (text) => ({ type: "AddThread", text })), h("p.hint", `Tie up ${threads_to_level} more for a level.`)),
    drawer("Characters", characters.length, false, h("ul", characters.map(person)), adder("character", "Ada, a smith with a secret", character)),
    drawer("Clocks", clocks.length, false, clocks, h("div", button("New clock", startClock, { look: "small", icon: "#alarm-clock" }))),
  ];
}
