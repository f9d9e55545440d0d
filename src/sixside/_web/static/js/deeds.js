// The legal actions as buttons, and the questions that one may lead to: who, on whom, with whose help.

import { h } from "./dom.js";
import { threatsTo } from "./party.js";
import { facePicker } from "./rolling.js";
import { attributeName, member, mine, money, seat, send, settled } from "./seat.js";
import { FACES, attempt, button, closeSheet, die, form, icon, listing, medal, openSheet, radios, submit, toggle } from "./ui.js";

const DRAWERS = [
  ["Powers and items", "#sparkles", ["powers", "items"]],
  ["Buy", "#store", ["buy"]],
  ["Sell", "#coins", ["sell"]],
  ["Hand something over", "#gift", ["give"]],
];

const working = ({ why, exact }) => (exact.includes("/") ? `${why} · ${exact.replace("/", " times in ").replace(/^1 times/, "1 time")}` : why);

/** A chance, and under the d6 rules the faces that succeed. A good hit `breaks` a plan, or else makes an opening. */
export function odds(chance, breaks = true) {
  if (!chance) return null;
  const faces = chance.faces.length > 0 && h("span.faces", FACES.map((face) => die(face, chance.good_faces.includes(face) ? "good" : !chance.faces.includes(face) && "miss")));
  const hit = chance.exact === "1" ? "Sure" : chance.percent;
  if (!chance.good) return h("span.odds", { title: working(chance) }, h("b", hit), faces);
  return h("span.odds.twofold", { title: working(chance) }, h("span", "Hit ", h("b", hit)), h("span.good", breaks ? "Break " : "Opening ", h("b", chance.good)), faces);
}

const liveDeed = (id) => seat.view.deeds.find((deed) => deed.id === id);
const realDice = (way, chance) => chance?.dice > 0 && member(way.hero)?.real_dice && !member(way.hero).bot;

const needs = (chance) => chance.needs || (chance.good ? "rolls for a good hit" : "");
const rollText = (chance) => (chance && needs(chance) ? `${attributeName(chance.attribute)} ${needs(chance)}.` : "No roll needed.");

function condition(name) {
  const foe = seat.view.fight?.order.find((each) => each.enemy && each.name === name);
  if (!foe) return threatsTo(name).length > 0 && `A target of ${listing(threatsTo(name))}`;
  return `DL ${foe.dl} · ${foe.hp ? `${foe.hp} HP` : foe.health}`;
}

function subtitle(deed) {
  const { party, fight } = seat.view;
  const named = party.length > 1 && (!fight || seat.view.deeds[0].section === "asked") && deed.section !== "buy" && deed.roller;
  const who = named && (deed.helper ? `${deed.roller}, with ${deed.helper}` : deed.roller);
  const target = deed.ways.length === 1 && deed.section !== "attack" && deed.ways[0].target;
  const roll = deed.chance && rollText(deed.chance).slice(0, -1);
  const parts = [deed.section === "attack" && (deed.ways.length > 1 ? `${deed.ways.length} enemies` : condition(deed.ways[0].target)), who, target && `${deed.section === "give" ? "to" : "on"} ${target}`, roll];
  return parts.filter(Boolean).join(" · ");
}

/** A line must not break inside "1-4". */
const unbroken = (text) => text.split(/(\d-\d)/).map((part, at) => (at % 2 ? h("span.whole", part) : part));

export function deedButton(deed) {
  const watching = deed.say === "watches";
  const under = subtitle(deed);
  const words = h(
    "span.words",
    h("span.name", deed.label),
    under && h("span.hint", unbroken(under)),
    deed.about && h("span.hint", deed.about),
    deed.backers.length > 0 && h("span.tags", deed.backers.map((name) => h("span.tag.vote", icon("#check"), name))),
  );
  const content = [deed.section === "attack" && icon("#swords"), deed.say === "votes" && h("span.ballot", { title: "The party decides this together" }, icon("#users"), h("span.unseen", "Vote: ")), words, odds(deed.chance)];
  const props = { key: deed.id, class: [deed.section, watching && "watching", deed.backed && "backed"] };
  if (watching) return h("div.deed", props, content);
  const onclick = (event) => event.detail < 2 && settled() && attempt(() => pick(deed));
  return h("button.deed", { ...props, type: "button", onclick, "aria-pressed": deed.say === "votes" ? deed.backed : null }, content);
}

export async function pick(deed) {
  const [way] = deed.ways;
  if (deed.say === "votes") {
    const personal = deed.roller && (deed.ways.length > 0 || deed.helpers.length > 0);
    if (personal) return askVote(deed);
    await send({ type: "Vote", deed: deed.backed ? null : deed.id });
  } else if (deed.ways.length > 1 || way.helpers.length > 0 || realDice(way, way.chance)) return askWay(deed);
  else await send({ type: "Take", option: way.option });
  if (document.querySelector("dialog")) closeSheet();
}

function askWay(first) {
  const planned = first.ways.find((way) => way.hero === first.roller) ?? first.ways[0];
  const offered = planned.helpers.find((name) => member(name).helping);
  const state = { option: planned.option, helper: first.helper ?? offered ?? null };
  openSheet(first.label, () => {
    const deed = liveDeed(first.id);
    if (deed?.say !== "acts") return null;
    const way = deed.ways.find((each) => each.option === state.option) ?? deed.ways[0];
    if (!way.helpers.includes(state.helper)) state.helper = null;
    const chance = state.helper ? way.helped : way.chance;
    const take = async (faces) => (await send({ type: "Take", option: way.option, helper: state.helper, faces }), closeSheet());
    const who = (each) => {
      const name = each.target ?? each.hero;
      const about = seat.view.spotlight === name && !each.target ? "Has had least of the spotlight" : [condition(name), each.chance?.needs].filter(Boolean).join(" · ");
      return { value: each.option, label: name, about, art: medal(member(name)?.sheet), aside: odds(each.chance) };
    };
    const helpers = [{ value: null, label: "Nobody" }, ...way.helpers.map((name) => ({ value: name, label: name }))];
    const questions = [
      deed.about && h("p.hint", deed.about),
      deed.ways.length > 1 && radios(way.target ? "Whom?" : "Who?", state, "option", deed.ways.map(who)),
      way.helpers.length > 0 && radios(`Who helps? That makes it ${way.helped.percent}, but they share what happens.`, state, "helper", helpers, { look: "pills" }),
      chance && h("p.verdict", h("span", h("b", `${way.hero} ${needs(chance) || "needs no roll"}`), h("span.hint", working(chance))), odds(chance)),
    ];
    if (realDice(way, chance)) return h("div.stack", questions, facePicker(chance.dice, state, take));
    return form(".stack", () => take(), questions, h("div.buttons.pinned", submit(chance?.dice ? "Roll" : "Do it", { icon: chance?.dice && "#dices" })));
  });
}

function askVote(first) {
  openSheet(first.label, () => {
    const deed = liveDeed(first.id);
    if (deed?.say !== "votes") return null;
    const vote = (extra) => async () => (await send({ type: "Vote", deed: deed.id, ...extra }), closeSheet());
    const choice = (label, about, extra, chance) =>
      h("button.deed", { type: "button", onclick: () => attempt(vote(extra)) }, h("span.words", h("span.name", label), h("span.hint", about)), odds(chance));
    return h(
      "div.stack",
      h("p.hint", seat.view.human_gm ? "Tell the GM that you would like to." : "The party decides this together. Vote for it, and say who rolls."),
      h(
        "div.deeds",
        deed.ways.map((way) => choice(`${way.hero} will do it`, `${rollText(way.chance)}${deed.backers.length > Number(deed.backed) ? " Of two volunteers, one rolls and the other helps." : ""}`, { hero: way.hero }, way.chance)),
        deed.helpers.map((helper) => choice(`${helper} will help ${deed.roller}`, "Gives advantage, and shares what happens", { helper }, deed.helped)),
        choice("Just vote for it", `As things stand, ${deed.roller} would do it`, {}),
      ),
      deed.backed && h("div", button("Take back my vote", vote({ deed: null }), { look: "small" })),
    );
  });
}

/** Where others' gold is needed, they say so here. */
function purses() {
  const { party, gold, purse, gm } = seat.view;
  const hasPlayer = ({ seat: owner, bot }) => owner !== null || !(bot || seat.view.human_gm);
  if (gm || !party.some((each) => !each.yours && hasPlayer(each))) return null;
  const offer = ({ sheet: { name: hero, gold: own }, open_purse }) => own > 0 && toggle(`Others may spend ${hero}'s ${money(own)} here`, open_purse, (on) => send({ type: "OpenPurse", hero, on }));
  return [purse < gold && h("p.hint", `The others have ${money(gold - purse)} more, and can chip in.`), mine().filter(hasPlayer).map(offer)];
}

export function deedList(wanted = () => true) {
  const { fight, locked } = seat.view;
  const deeds = seat.view.deeds.filter(wanted);
  const tucked = (deed) => !fight && DRAWERS.some(([, , sections]) => sections.includes(deed.section));
  const drawer = ([title, name, sections]) => {
    const inside = deeds.filter((deed) => tucked(deed) && sections.includes(deed.section));
    return inside.length > 0 && h("details.drawer", h("summary", icon(name), title, sections[0] === "buy" && h("span.tag", `${money(seat.view.purse)} to spend`)), h("div.stack", h("div.deeds", inside.map(deedButton)), sections[0] === "buy" && purses()));
  };
  const lock = (note) => h("div.deed.watching", icon("#lock"), h("span.words", h("span.name", note.name), h("span.hint", note.about)));
  return [h("div.deeds", { class: fight && "in-fight" }, deeds.filter((deed) => !tucked(deed)).map(deedButton), locked.map(lock)), fight?.for_gold && purses(), DRAWERS.map(drawer)];
}

export function pollNote() {
  const { poll, human_gm } = seat.view;
  if (!poll) return null;
  const waiting = poll.waiting_for.length ? `${human_gm ? "No suggestion yet from" : "Still to vote:"} ${listing(poll.waiting_for)}.` : "Everyone has had their say.";
  const go = poll.can_go_now && button(human_gm ? "Go with the favourite" : "Go now", () => send({ type: "GoNow" }), { look: "small primary" });
  return h("div.callout", h("p", waiting, poll.tie_breaker && ` ${poll.tie_breaker} breaks a tie.`), go);
}
