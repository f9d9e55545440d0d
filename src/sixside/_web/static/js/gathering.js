// Before the adventure, and for latecomers: picking a hero.

import { makeHero } from "./builder.js";
import { h } from "./dom.js";
import { invitation, rosterOffers } from "./hosting.js";
import { openCard } from "./party.js";
import { mine, seat, send } from "./seat.js";
import { attempt, button, closeSheet, icon, iconButton, medal, openSheet } from "./ui.js";

function heroCard(sheet, about, ...buttons) {
  const attributes = Object.entries(sheet.attributes).map(([name, rating]) => `${name} ${rating}`).join(" · ");
  const calling = `${sheet.name} the ${sheet.hero_class}${sheet.level > 1 ? `, level ${sheet.level}` : ""}`;
  const words = h("span.words", h("span.name", calling), about && h("span.blurb", about), h("span.hint", [attributes, ...sheet.talents.map((each) => each.name)].join(" · ")));
  return h("li.pick", { key: sheet.name }, medal(sheet.hero_class), words, h("span.buttons", buttons));
}

export function heroPicks() {
  const { picks, party, host, gm } = seat.view;
  const choose = (name, bot) => async () => (await send({ type: "PickHero", name, bot }), closeSheet());
  const play = (name) => button(gm ? "Add" : "Play", choose(name, false), { look: "small primary", "aria-label": `${gm ? "Add" : "Play"} ${name}` });
  const asBot = (name) => host && iconButton(`Add ${name} as a bot`, "#bot", choose(name, true));
  const unclaimed = party.filter((each) => each.seat === null && !each.yours);
  const make = h("button.deed", { type: "button", onclick: () => attempt(makeHero) }, icon("#user-plus"), h("span.words", h("span.name", "Make a hero of your own"), h("span.hint", "It takes a minute.")));
  return h(
    "div.stack",
    h(
      "ul.picks",
      unclaimed.map(({ sheet }) => heroCard(sheet, "Already in the party, and free to take over.", play(sheet.name))),
      picks.map((sheet) => heroCard(sheet, sheet.about, asBot(sheet.name), play(sheet.name))),
    ),
    party.length < 6 ? make : h("p.hint", "The party is full. Ask the host to free a hero for you."),
  );
}

export const addHero = () => openSheet("Add a hero", heroPicks, "wide");

export function gatheringPage() {
  const { party, host, you, title, rules, human_gm, gm } = seat.view;
  const seated = ({ sheet, yours, bot, online, seat: owner }) => {
    const player = bot ? "Played by a bot." : owner === null ? "Waiting for a player." : yours ? "Yours." : online ? "Ready." : "Offline.";
    const remove = (yours || host) && iconButton(`Remove ${sheet.name}`, "#x", () => send({ type: "Release", hero: sheet.name }));
    return heroCard(sheet, player, !you.watcher && iconButton(`${sheet.name}'s sheet`, "#book-open", () => openCard(sheet.name)), remove);
  };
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
    { class: (host || you.watcher) && "hosting" },
    h("div.intro", h("h2", title), h("p.hint", `${human_gm ? "A human GM" : "The computer is the GM"} · ${rules}`)),
    (host || you.watcher) && h("div.stack", h("section.card", h("h2", "Invite your players"), invitation()), host && rosterOffers()),
    h("div.stack", (party.length > 0 || !choosing) && gathered, choosing && h("section.card", h("h2", "Choose your hero"), heroPicks())),
  );
}
