// The odds lab: a question on one side, and its answer on the other.

import { ask, download } from "../api.js";
import { h, onDrawn } from "../dom.js";
import { working } from "../forecast.js";
import { inquiry } from "../inquiry.js";
import { button, die, icon, notify, openSheet, themeButton } from "../ui.js";
import { addressOf, lastAsked, leftIn, remember, unpack } from "./address.js";
import { classes } from "./classes.js";
import { fight } from "./fight.js";
import { rolls } from "./rolls.js";
import { shelf, stockPack } from "./rules.js";
import { table } from "./table.js";

const TOOLS = new Map(Object.entries({ fight, rolls, table, classes }));
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

async function stockShelf(key) {
  const nothing = { roster: [], tables: {}, rules: {} };
  const [common, own] = await Promise.all([ask("GET", "/lab", key), key ? ask("GET", "/lab/belongings", key) : nothing]);
  const joined = (part) => ({ ...common[part], ...own[part] });
  Object.assign(shelf, common, { tables: joined("tables"), rules: joined("rules"), roster: own.roster, own: Object.keys(own.tables), refresh: () => stockShelf(key) });
}

/** An address that was cut short or tampered with may hold anything, so it is tried before it is trusted. */
async function openingState(name, tool, key) {
  const state = tool.fresh();
  try {
    const given = lastAsked(name) ? unpack(lastAsked(name)) : {};
    for (const part of Object.keys(state)) if (part in given) state[part] = given[part];
    const carried = !lastAsked(name) && tool.keepToPack && leftIn(name === "fight" ? "classes" : "fight").rules?.pack;
    if (carried) state.rules.pack = carried;
    if (state.rules?.pack) await stockPack(key, state.rules.pack);
    if (carried) tool.keepToPack(state);
    tool.question(state);
    tool.form(state, key);
  } catch (error) {
    notify(`${error.kind ? "That question's pack is not to be had here," : "That address is damaged,"} so this is a fresh question.`);
    await stockPack(key);
    Object.assign(state, tool.fresh());
  }
  return state;
}

async function share(address, key) {
  let sharing = key ? await ask("GET", "/sharing", key) : { lan: false, urls: [] };
  const link = () => (sharing.urls[0] ?? location.origin) + address;
  const onlyHere = () => LOOPBACK.includes(new URL(link()).hostname);
  const copy = async () => (await navigator.clipboard.writeText(link()), notify("Copied."));
  const openUp = async () => (sharing = await ask("PUT", "/sharing", key, { lan: true }));
  openSheet("Share this question", () =>
    h(
      "div.stack",
      h("input", { value: link(), readonly: true, autofocus: true, "aria-label": "Its address", onfocus: ({ target }) => target.select() }),
      onlyHere()
        ? h("p.warning", "This address works only on this computer", sharing.lan ? ", which is not on a network." : ".")
        : h("p.hint", "It opens for anyone who can reach this computer, while Sixside is running."),
      h("p.hint", "The whole question is in the address, so the part from /lab on works on any other Sixside that has its pack."),
      h(
        "div.buttons",
        key && onlyHere() && !sharing.lan && button("Share with phones", openUp, { icon: "#smartphone" }),
        navigator.clipboard && button("Copy", copy, { look: "primary", icon: "#copy" }),
      ),
    ),
  );
}

export async function labPage(given, key) {
  await stockShelf(key);
  const name = TOOLS.has(given) ? given : "fight";
  const tool = TOOLS.get(name);
  const state = await openingState(name, tool, key);
  const asking = inquiry();
  let last = {};
  document.title = `${tool.title} · Sixside's odds lab`;
  onDrawn(() => remember(name, state));
  addEventListener("hashchange", () => location.reload());

  const tab = ([each, { title, icon: picture }]) => h("a", { href: `/lab/${each}`, "aria-current": each === name ? "page" : null }, icon(picture), title);
  const file = (format) => button(format.toUpperCase(), () => download(`/lab/${name}?format=${format}`, key, `sixside-${name}.${format}`, tool.question(state)), { look: "small", icon: "#download" });
  return () => {
    const mistake = tool.mistake?.(state);
    if (!mistake) last = asking(`/lab/${name}?format=${tool.streams ? "stream" : "json"}`, key, { ...tool.question(state), ...tool.onScreen });
    const problem = mistake || last.problem;
    const glance = problem || (last.answer && tool.glance?.(last.answer));
    return h(
      "div.lab",
      h("header", h("a.home", { href: "/", "aria-label": "Sixside's home page" }, die(6, "logo")), h("h1", "The odds lab"), h("nav", { "aria-label": "The lab's tools" }, [...TOOLS].map(tab)), themeButton()),
      h(
        "main",
        h("section.question.stack", { "aria-label": "The question" }, h("p.lead", tool.about), tool.form(state, key, last.answer), h("p.glance", { role: "status", class: [problem && "warning", !glance && "unseen"] }, glance)),
        h(
          "section.answer.card",
          { "aria-label": "The answer", "aria-busy": Boolean(last.pending) },
          problem && h("p.warning", problem),
          last.answer ? h("div.stack", { inert: Boolean(problem) }, tool.result(last.answer, state)) : !problem && h("p.hint", working()),
          !problem && h("div.buttons", file("csv"), file("json"), button("Share", () => share(addressOf(name, state), key), { look: "small", icon: "#link" })),
        ),
      ),
    );
  };
}
