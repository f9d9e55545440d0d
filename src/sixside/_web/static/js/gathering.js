// Before the adventure, and for latecomers: picking a hero.

import { beginIfSolo, makeHero } from "./builder.js";
import { cover } from "./pictures.js";
import { h } from "./dom.js";
import { invitation, rosterOffers } from "./hosting.js";
import { likeness, openCard } from "./party.js";
import { attributeName, mine, seat, send } from "./seat.js";
import { site } from "./site.js";
import { attempt, button, closeSheet, confirmThat, fullName, icon, iconButton, openSheet } from "./ui.js";

function heroCard(sheet, about, ...buttons) {
  const attributes = Object.entries(sheet.attributes).map(([name, rating]) => `${attributeName(name)} ${rating}`).join(" · ");
  const calling = `${fullName(sheet)}${sheet.level > 1 ? `, level ${sheet.level}` : ""}`;
  const words = h("span.words", h("span.name", calling), about && h("span.blurb", about), h("span.hint", [attributes, ...sheet.talents.map((each) => each.name)].join(" · ")));
  return h("li.pick", { key: sheet.name }, likeness(sheet), words, h("span.buttons", buttons));
}

export function heroPicks() {
  const { picks, party, host, gm, free_heroes, asked_for } = seat.view;
  const choose = (name, bot) => async () => {
    const chosen = [...picks, ...party.map((each) => each.sheet)].find((sheet) => sheet.name === name);
    await send({ type: "PickHero", name, bot });
    closeSheet();
    if (!bot) await beginIfSolo(name, chosen);
  };
  const play = (name) => button(gm ? "Add" : "Play", choose(name, false), { look: "small primary", "aria-label": `${gm ? "Add" : "Play"} ${name}` });
  const asBot = (name) => host && iconButton(`Add ${name} as a bot`, "#bot", choose(name, true));
  const others = party.filter((each) => !each.yours);
  const free = party.filter(({ sheet, yours, bot }) => free_heroes.includes(sheet.name) && (!yours || (bot && !gm)));
  const askFor = (name) => (name === asked_for ? button("Stop asking", () => send({ type: "AskForHero", name: null }), { look: "small" }) : button("Ask", () => send({ type: "AskForHero", name }), { look: "small", "aria-label": `Ask for ${name}` }));
  const taken = ({ sheet, online, seat: owner }) => {
    const about = sheet.name === asked_for ? "You have asked the host. Wait for their answer." : `${owner !== null && online ? "Someone is playing them." : "Their player is away."}${host ? "" : " If this is your hero, ask the host."}`;
    return heroCard(sheet, about, host ? button("Take over", choose(sheet.name, false), { look: "small", "aria-label": `Take over ${sheet.name}` }) : askFor(sheet.name));
  };
  // A hero whose player has gone is probably this device's own, from before it lost its seat.
  const spokenFor = (away) => !gm && others.filter((each) => !free.includes(each) && (each.seat === null || !each.online) === away).map(taken);
  const make = h("button.deed", { type: "button", onclick: () => attempt(makeHero) }, icon("#user-plus"), h("span.words", h("span.name", "Make a hero of your own"), h("span.hint", "It takes a minute.")));
  return h(
    "div.stack",
    h(
      "ul.picks",
      spokenFor(true),
      free.map(({ sheet }) => heroCard(sheet, "Already in the party, and free to take over.", play(sheet.name))),
      picks.map((sheet) => heroCard(sheet, sheet.about, asBot(sheet.name), play(sheet.name))),
      spokenFor(false),
    ),
    party.length < 6 ? make : h("p.hint", "The party is full."),
  );
}

export const addHero = () => openSheet("Add a hero", heroPicks, "wide");

export function gatheringPage(recap) {
  const { party, host, you, title, rules, human_gm, gm } = seat.view;
  const seated = ({ sheet, yours, bot, online, seat: owner }) => {
    const player = bot ? "Played by a bot." : owner === null ? "Waiting for a player." : yours ? "Yours." : online ? "Ready." : "Offline.";
    const remove = (yours || host) && iconButton(`Remove ${sheet.name}`, "#x", () => confirmThat(`Remove ${sheet.name} from the party?`, "Remove them", () => send({ type: "Release", hero: sheet.name })));
    return heroCard(sheet, player, !you.watcher && iconButton(`${sheet.name}'s sheet`, "#book-open", () => openCard(sheet.name)), remove);
  };
  const inviting = (host || you.watcher) && !site.published;
  const choosing = !you.watcher && !gm && !mine().some((each) => !each.bot);
  const begin = host && button("Begin the adventure", () => send({ type: "Begin" }), { look: "primary big", icon: "#play", off: !party.length });
  const gathered = h(
    "section.card",
    h("h2", { id: "prompt", tabindex: -1 }, "The party"),
    party.length ? h("ul.picks", party.map(seated)) : h("p.hint", "Nobody yet."),
    !choosing && !you.watcher && party.length < 6 && h("div", button(party.length ? "Add another hero" : "Add a hero", addHero, { look: "small", icon: "#user-plus" })),
    begin || (party.length > 0 && h("p.hint", "The host will begin when everyone is here.")),
  );
  return h(
    "main.gathering",
    { class: inviting && "hosting" },
    h("div.intro", cover(seat.view.mood), h("h2", title), seat.view.author && h("p", `by ${seat.view.author}`), h("p.hint", `${human_gm ? "A human GM" : "The computer is the GM"} · ${rules}`)),
    !host && recap,
    inviting && h("div.stack", h("section.card", h("h2", "Invite your players"), invitation()), host && rosterOffers()),
    h("div.stack", (party.length > 0 || !choosing) && gathered, choosing && h("section.card", h("h2", "Choose your hero"), heroPicks())),
  );
}
