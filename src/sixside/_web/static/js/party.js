// The party, the turn order and a hero's sheet.

import { ask } from "./api.js";
import { addressOf, pictureChooser, upload } from "./pictures.js";
import { h } from "./dom.js";
import { printAtTheTable } from "./printing.js";
import { attributeName, member, money, seat, seatPlace, send } from "./seat.js";
import { site } from "./site.js";
import { button, capital, confirmThat, icon, listing, medal, notes, openSheet, toggle } from "./ui.js";

const HEALTH = { unhurt: 1, scratched: 0.8, wounded: 0.5, reeling: 0.2, "knocked out": 0 };

export function healthBar({ hp, max_hp, health }) {
  const share = hp == null ? HEALTH[health] : hp / max_hp;
  const bar = h("span.bar", { class: share <= 0.25 ? "low" : share <= 0.5 && "half", "--share": share, "aria-hidden": true });
  return h("span.health", bar, h("span.hp", hp == null ? health : [`${hp}/${max_hp}`, h("span.unseen", " HP")]));
}

/** Heroes in party order or, in a fight, everyone in turn order. */
function cast() {
  const { party, fight } = seat.view;
  const heroes = party.map((each) => ({ ...each.sheet, member: each }));
  if (!fight) return heroes;
  const fighters = fight.order.map((fighter) => ({ ...heroes.find((hero) => hero.name === fighter.name), ...fighter }));
  return [...fighters, ...heroes.filter((hero) => !fight.order.some(({ name }) => name === hero.name)).map((hero) => ({ ...hero, fled: true }))];
}

const PLAN_ICONS = { strike: "#swords", guard: "#shield", stake: "#alarm-clock", trick: "#sparkles" };

/** A boss's plain strikes share a line. */
export function planList({ plans, idle }) {
  const [first, ...strikes] = plans;
  const pips = (breaks) => breaks > 1 && h("span.tag", `${breaks} breaks`);
  const line = (kind, text, costs, breaks) => h("span.plan", { class: kind }, icon(PLAN_ICONS[kind]), h("span", capital(text), costs && [" ", h("b", { class: costs.length < 16 && "whole" }, `· ${costs}`)], " ", pips(breaks)));
  const targets = strikes.map((each) => each.target);
  const withTimes = (name) => name + (["", " twice"][targets.filter((each) => each === name).length - 1] ?? " over and over");
  if (!first) return idle && h("span.plan.idle", icon("#check"), capital(idle));
  return [line(first.kind, first.shows, first.costs, first.breaks), strikes.length > 0 && line("strike", `then goes for ${listing([...new Set(targets)].map(withTimes))}`, `${strikes[0].costs}${strikes.length > 1 ? " each" : ""}`, 1)];
}

export const threatsTo = (name) => seat.view.fight?.order.filter((foe) => foe.plans.some((plan) => plan.kind !== "guard" && plan.target === name)).map((foe) => foe.name) ?? [];

export function tags(who) {
  const { member: hero } = who;
  const states = [who.hp === 0 && "knocked out", who.fled && "fled", hero?.bot && "bot", hero && !hero.online && "offline", hero?.helping && "ready to help"];
  const effects = who.effects.map((effect) => effect.name + (effect.count > 1 ? ` ×${effect.count}` : ""));
  const all = [...states, seat.view.spotlight === who.name && "spotlight", ...effects].filter(Boolean);
  return all.length > 0 && h("span.tags", all.map((tag) => h("span.tag", { class: tag.split(" ")[0] }, tag)));
}

/** A hero's portrait, or else their emblem. */
export function likeness(who) {
  const src = who.picture && addressOf(who.picture, seatPlace());
  return src ? h("span.medal", h("img", { src, alt: who.picture.about })) : medal(who);
}

const portraits = { about: "" };

function portraitControls({ name, picture }) {
  const path = `/games/${seat.game}/portraits/${encodeURIComponent(name)}`;
  const take = (file) => upload("PUT", `${path}?${new URLSearchParams(portraits)}`, seat.token, file);
  const remove = picture && h("div.chips", button("Remove the portrait", () => ask("DELETE", path, seat.token), { look: "small" }));
  return !site.published && h("details", h("summary", "Portrait"), h("div.stack", pictureChooser(portraits, take, `portrait-${name}`), remove));
}

/** `open` is called with a name; `extra` gives controls to put beside a card. */
export function castList(open, extra) {
  const { fight, you } = seat.view;
  const card = (who) => {
    const acting = fight?.turn === who.name;
    const kind = who.enemy ? `DL ${who.dl}` : `${who.hero_class} ${who.level}${who.member.yours && !who.member.bot && !seat.view.gm ? " · you" : ""}`;
    const face = [likeness(who.member?.sheet ?? who), h("span.words", h("span.who", h("span.name", who.name), !who.enemy && threatsTo(who.name).length > 0 && h("span.aimed", { role: "img", "aria-label": `A target of ${listing(threatsTo(who.name))}` }, icon("#crosshair")), h("span.hint", { class: who.enemy && "always" }, kind)), healthBar(who), who.enemy && seat.view.gm && planList(who), tags(who))];
    return h(
      "li.member",
      { key: who.name, class: [who.enemy && "enemy", acting && "acting", (who.hp === 0 || who.fled) && "out"], "aria-current": acting ? "step" : null },
      you.watcher ? h("div.face", face) : h("button.face", { type: "button", onclick: () => open(who.name) }, face),
      extra?.(who),
    );
  };
  return h("ol.cast", { "aria-label": fight ? "Turn order" : "The party" }, cast().map(card));
}

export function partyFacts() {
  const { gold, conditions } = seat.view;
  const fact = (name, text, about) => h("li", icon(name), h("span", h("b", text), about && h("span.about", ` ${about}`)));
  const icons = { Dark: "#moon", Light: "#flame" };
  return h("ul.facts", fact("#coins", money(gold)), conditions.map((each) => fact(icons[each.name] ?? "#sparkles", each.name, each.about)));
}

export function heroSheet(sheet) {
  const attribute = ([name, rating]) => h("div", { class: name === sheet.attacks_with && "main" }, h("dt", attributeName(name)), h("dd", rating));
  const part = (title, list, none) => (list.length > 0 || none) && h("div.part", h("h3.label", title), notes(list) || h("p.hint", none));
  return h(
    "div.stack",
    h("div.portrait", likeness(sheet), h("div.words", h("p.name", `Level ${sheet.level} ${sheet.hero_class}`), healthBar(sheet))),
    sheet.about && h("p.blurb", sheet.about),
    h("dl.attributes", Object.entries(sheet.attributes).map(attribute)),
    h("p.hint", `Attacks with ${attributeName(sheet.attacks_with)}. ${money(sheet.gold)}${sheet.experience ? `, ${sheet.experience} experience` : ""}.`),
    part("Effects", sheet.effects),
    part(`Every ${sheet.hero_class} has`, sheet.innate),
    part(sheet.talents_title, sheet.talents),
    part("Skills", sheet.skills),
    part("Carrying", sheet.items, "Nothing yet."),
    sheet.deeds.length > 0 && h("div.part", h("h3.label", "Remembered for"), sheet.deeds.map((deed) => h("p.blurb", deed))),
    !site.published && (seat.view.host || member(sheet.name)?.yours) && h("div", button("Print", () => printAtTheTable(sheet.name), { look: "small", icon: "#printer" })),
  );
}

export function heroControls({ sheet: { name: hero }, yours, bot, real_dice }) {
  if (!yours) return null;
  const control = (changes) => send({ type: "SetControl", hero, bot, real_dice, ...changes });
  const release = () => confirmThat(`Give up ${hero}?`, "Give them up", () => send({ type: "Release", hero }), seat.view.phase === "gathering" ? "They leave the party." : "They stay in the party, for someone else to play.");
  return h(
    "div.stack.ruled",
    toggle("I roll real dice", real_dice, (on) => control({ real_dice: on }), "You are asked for the faces."),
    toggle("Let a bot play for now", bot, (on) => control({ bot: on })),
    portraitControls(member(hero).sheet),
    member(hero).seat !== null && h("div", button("Give up this hero", release, { look: "small" })),
  );
}

export function openCard(name) {
  openSheet(name, () => {
    if (member(name)) return h("div.stack", heroSheet(member(name).sheet), heroControls(member(name)));
    const foe = seat.view.fight?.order.find((each) => each.name === name);
    return foe && h("div.stack", foeSheet(foe));
  });
}

export const foeSheet = (foe) => [
  h("div.portrait", medal(foe), h("div.words", h("p.name", `${capital(foe.health)}, DL ${foe.dl}`), healthBar(foe))),
  foe.about && h("p.blurb", foe.about),
  (foe.plans.length > 0 || foe.idle) && h("div.words", planList(foe)),
  foe.guard && h("p.hint", `${foe.guard} is guarding ${foe.name}. Break that plan first, or get past with a spell, an item or an idea.`),
  notes(foe.effects),
];
