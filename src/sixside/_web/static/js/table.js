// A table's page: the party, the story, and what this seat can do.

import { download } from "./api.js";
import { stayAwake } from "./awake.js";
import { levelButtons } from "./builder.js";
import { clockStrip } from "./clocks.js";
import { deedList, pollNote } from "./deeds.js";
import { h, onDrawn, redraw } from "./dom.js";
import { fightMoves } from "./foes.js";
import { addHero, gatheringPage, heroPicks } from "./gathering.js";
import { composer } from "./gm/composer.js";
import { desk, setGm, toolbox } from "./gm/desk.js";
import { hpButtons, overrule } from "./gm/overrule.js";
import { claims, invitation, openInvitation, openSeats } from "./hosting.js";
import { answerBox, ideaBox } from "./ideas.js";
import { landing, noteRoll } from "./landing.js";
import { openMending } from "./mending.js";
import { beginCampaign, lastTime, notebookButton } from "./notebook/at_table.js";
import { outbox } from "./outbox.js";
import { castList, heroControls, heroSheet, openCard, partyFacts } from "./party.js";
import { diceRequest } from "./rolling.js";
import { member, mine, seat, send } from "./seat.js";
import { site } from "./site.js";
import { readOn, speechButton } from "./speech.js";
import { drawAndFollow, hasMuchToRead, storyPane } from "./story.js";
import { askOracle, talkLines, talkPane } from "./talk.js";
import { button, capital, closeSheet, confirmThat, die, icon, iconButton, listing, openSheet, themeButton, toggle } from "./ui.js";

seat.onView = (before, grew) => (noteRoll(grew), readOn(grew), drawAndFollow(before, grew));
let tab = "play";
let talkRead = null;
let storyRead = 0;

const journal = () => download(`/games/${seat.game}/journal`, seat.token, "sixside-journal.md");
export const saveAsFile = () => download(`/games/${seat.game}/export`, seat.token, `${seat.view.title}.json`);

function openMenu() {
  openSheet(seat.view.title, () => {
    const { host, gm, phase, rules, party, campaign } = seat.view;
    // These need the installed Sixside.
    const hosting = host && !site.published;
    const item = (label, name, action) => button(label, action, { icon: name, look: "row" });
    const takeOver = () => confirmThat("Take over as GM? This screen will show the adventure's secrets.", "Take over", () => setGm({ human: true }));
    const stepDown = () => setGm({ human: false });
    const unanswered = () => `${listing(gm.proposals.map(({ hero }) => `${hero}'s idea`))} would go unanswered.`;
    const handBack = async () => (gm.proposals.length ? confirmThat("Hand back now?", "Hand back", stepDown, unanswered()) : (await stepDown(), closeSheet()));
    return h(
      "div.menu",
      h("p.hint", `Played under the ${rules}. ${site.storage()}`),
      !site.published && item("Invite someone", "#qr-code", openInvitation),
      hosting && item("Seats", "#users", openSeats),
      phase !== "ended" && party.length < 6 && item("Add a hero", "#user-plus", addHero),
      hosting && phase !== "ended" && (gm ? item("Hand back to the automatic GM", "#bot", handBack) : item("Take over as GM", "#book-open", takeOver)),
      hosting && phase !== "ended" && item("Bring in an edited adventure", "#pencil", openMending),
      (gm || mine().length > 0) && item("Ask the oracle", "#dices", askOracle),
      item("Download the journal", "#download", journal),
      host && item("Save the game as a file", "#save", saveAsFile),
      hosting && (campaign ? h("a.button.row", { href: `/campaign/${campaign.id}` }, icon("#notebook-text"), campaign.name) : item("Make this a campaign", "#notebook-text", beginCampaign)),
      host && h("a.button.row", { href: site.address("/") }, icon("#house"), "Home"),
    );
  });
}

/** The last move may be another player's. Where the button has no room to name it, a dialog does. */
function undoOrAsk() {
  if (document.querySelector(".undo span").offsetWidth > 0) return send({ type: "Undo" });
  const undo = async () => (await send({ type: "Undo" }), closeSheet());
  const buttons = h("div.buttons", button("Cancel", closeSheet), button("Undo it", undo, { look: "primary", icon: "#undo-2", autofocus: true }));
  openSheet("Undo the last move?", () => seat.view.undo && h("div.stack", h("p.blurb", capital(seat.view.undo)), h("p.hint", "All that followed from it goes too. Doing it again gives the same dice."), buttons));
}

function topBar() {
  const { scene, title, can_undo, undo: move, you, fight, host, phase } = seat.view;
  const heading = h("h1", h("span.over", fight ? `Round ${fight.round || 1}` : title), h("span.scene", scene));
  const label = move ? `Undo the last move: ${move}` : "Undo the last move";
  const undo = (can_undo || (host && phase !== "gathering")) && button(move && `Undo: ${move}`, undoOrAsk, { look: "bare undo", icon: "#undo-2", "aria-label": label, title: label, off: !can_undo });
  return h("header.top", die(6, "logo"), heading, undo, notebookButton(), you.watcher && speechButton(), themeButton(), !you.watcher && iconButton("Menu", "#menu", openMenu));
}

function banners() {
  const { you } = seat.view;
  return h(
    "div.banners",
    { role: "status" },
    !seat.connected && h("p.banner.alarm", icon("#wifi-off"), "Disconnected. Trying to get back to the table…"),
    seat.connected && outbox.problem && h("p.banner.alarm", icon("#wifi-off"), `${outbox.problem} Still trying to send that…`),
    site.notice(),
    claims(),
    seat.previewing !== null && h("p.banner", icon("#eye"), `This is exactly what ${you.name} sees.`),
  );
}

function ending() {
  const { host, campaign, ending: { victory } } = seat.view;
  const kept = Object.entries(host?.saved_as ?? {}).map(([name, saved]) => (name === saved ? name : `${name} (as ${saved})`));
  return [
    h("p", victory ? "Well played." : "There is always tomorrow.", kept.length > 0 && ` Your roster keeps ${listing(kept)} for the next adventure, with levels and loot.`),
    !seat.view.you.watcher && h("div.chips", button("Download the journal", journal, { icon: "#download" }), host && h("a.button.primary", { href: campaign ? `/campaign/${campaign.id}` : site.address("/") }, "Choose the next adventure")),
  ];
}

function helpOffers() {
  const { party, fight, deeds } = seat.view;
  const shared = !fight && party.some((each) => !each.yours && !each.bot) && deeds.some((deed) => deed.section === "story" && deed.chance);
  const offer = ({ sheet: { name: hero }, helping }) =>
    toggle(`${hero} lends a hand with the next roll`, helping, (on) => send({ type: "OfferHelp", hero, on }));
  return shared && mine().filter((each) => !each.bot && each.sheet.hp).map(offer);
}

const takeBack = ({ sheet: { name: hero }, real_dice }) =>
  h("div.callout", { key: hero }, h("p", `A bot is playing ${hero}.`), button("Take over", () => send({ type: "SetControl", hero, real_dice }), { look: "small" }));

function actions() {
  const { you, host, fight, spotlight, dice } = seat.view;
  const heroless = !you.watcher && !mine().length;
  const stalled = host && !dice && fight?.turn && member(fight.turn) && !member(fight.turn).yours && fight.turn;
  return [
    heroless && (host ? h("div", button("Join in with a hero", addHero, { icon: "#user-plus" })) : heroPicks()),
    mine().filter((each) => each.bot && each.seat !== null).map(takeBack),
    diceRequest(),
    spotlight && !fight && h("p.nudge", icon("#sparkles"), member(spotlight).yours ? `It is ${spotlight}'s moment. Step up!` : `${spotlight} has had least of the spotlight.`),
    pollNote(),
    answerBox(),
    fight ? fightMoves() : deedList(),
    stalled && h("div", button(`Let a bot take ${stalled}'s turn`, () => send({ type: "PlayFor", hero: stalled }), { look: "small", icon: "#bot" })),
    helpOffers(),
    ideaBox(),
  ];
}

function actionsPane() {
  const { prompt, your_move, phase, gm, you } = seat.view;
  const moves = phase === "ended" ? ending() : gm ? desk() : actions();
  return h(
    "section.actions",
    { "aria-labelledby": "prompt", class: your_move && "yours", tabindex: you.watcher ? 0 : null },
    h("h2.prompt", { id: "prompt", tabindex: -1 }, prompt),
    levelButtons(),
    moves,
  );
}

/** On a phone, whose move it is stays in sight while the choices are further down. */
function moreBelow() {
  const onclick = () => document.getElementById("prompt").parentElement.scrollIntoView();
  return h("div.below", { "aria-hidden": true, class: seat.view.your_move && "yours", onclick }, h("span", seat.view.prompt), icon("#arrow-down"));
}

// The pointer goes once the choices, or the GM's box, have come far enough into sight to reach it.
let afterStory = null;
let sighting = null;
onDrawn(() => {
  const pointer = document.querySelector(".below");
  if (!pointer || pointer.nextElementSibling === afterStory) return;
  const mark = (sightings) => pointer.toggleAttribute("data-reached", sightings.at(-1).isIntersecting);
  sighting?.disconnect();
  sighting = new IntersectionObserver(mark, { root: pointer.parentElement, rootMargin: "0px 0px -40px 0px" });
  sighting.observe((afterStory = pointer.nextElementSibling));
});

function tabs() {
  const said = talkLines().length;
  if (tab === "talk" || talkRead === null) talkRead = said;
  if (tab === "play" || seat.lines.slice(storyRead).every((line) => line.kind === "talk")) storyRead = seat.lines.length;
  const one = (name, label, picture, flagged) => {
    const onclick = () => ((tab = name), redraw());
    return h("button", { type: "button", onclick, "aria-current": tab === name ? "page" : null }, icon(picture), label, flagged && h("span.dot", h("span.unseen", " (new)")));
  };
  return h(
    "nav.tabs",
    { "aria-label": "Parts of the table" },
    one("play", "Play", "#dices", seat.lines.length > storyRead || (tab !== "play" && seat.view.your_move)),
    one("heroes", mine().length === 1 ? mine()[0].sheet.name : "Heroes", "#backpack"),
    one("talk", "Talk", "#message-circle", said > talkRead),
  );
}

function heroesPane() {
  const sheets = mine().length ? mine() : seat.view.party;
  const card = (each) => h("article.card", { key: each.sheet.name }, h("h2", each.sheet.name), heroSheet(each.sheet), heroControls(each));
  return h("section.heroes", { "aria-label": "Hero sheets", tabindex: 0 }, sheets.map(card));
}

export function tablePage() {
  const { view } = seat;
  if (!view) return h("main.loading", die(5, "logo"), h("p", { role: "status" }, seat.connected ? "Finding the table…" : "Waiting for the host's computer…"));
  const { gm, you, phase } = view;
  if (you.watcher) stayAwake();
  document.title = `${view.your_move ? "● " : ""}${view.scene} · Sixside`;
  const props = { class: [view.mood && `mood-${view.mood}`, `tab-${gm || you.watcher ? "play" : tab}`, gm && "gm", view.fight && !gm && ["fighting", !hasMuchToRead() && "split"].filter(Boolean).join(" "), you.watcher && "tv", !seat.connected && "away"] };
  if (phase === "gathering") return h("div.table", props, topBar(), banners(), gatheringPage(lastTime()));
  const talks = !gm && !you.watcher;
  return h(
    "div.table",
    props,
    topBar(),
    banners(),
    clockStrip(),
    h(
      "main.board",
      h("section.side", { "aria-label": "Who is here", tabindex: you.watcher ? 0 : null }, gm ? castList(overrule, hpButtons) : castList(openCard), partyFacts()),
      h("div.stage", { id: "stage" }, storyPane((line) => !talks || line.kind !== "talk"), moreBelow(), gm && phase === "playing" && composer(), actionsPane(), gm && phase === "playing" && toolbox()),
      you.watcher && phase !== "ended" && h("section.joining", { "aria-label": "How to join" }, invitation()),
      talks && heroesPane(),
      talks && talkPane(),
    ),
    talks && tabs(),
    landing(),
  );
}

let lastActor = null;
let lastSituation = null;
onDrawn(() => {
  const pane = document.querySelector(".actions");
  const situation = `${seat.view?.scene} ${seat.view?.prompt}`;
  const typing = pane?.querySelector("input:focus, textarea:focus")?.value;
  if (situation !== lastSituation && !typing) pane?.scrollTo({ top: 0 });
  lastSituation = situation;
  const acting = document.querySelector(".member.acting");
  const side = document.querySelector(".board .side");
  // On a phone the gold stays in place, and the rest slides under it.
  const beside = side?.querySelector(".facts").offsetWidth + 24;
  if (acting !== lastActor) side?.scrollTo(acting ? { left: acting.offsetLeft - beside, top: acting.offsetTop - 64 } : { left: 0, top: 0 });
  lastActor = acting;
});
