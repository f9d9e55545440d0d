// The campaign at the table: the GM's notebook, a player's journal, and the recap of last time.
import { ask } from "../api.js";
import { h } from "../dom.js";
import { mine, seat, seatPlace } from "../seat.js";
import { attempt, bind, button, closeSheet, field, form, openSheet, submit } from "../ui.js";
import { notebook } from "./notebook.js";
import { prose } from "./prose.js";

const JOURNAL_MS = 4000;
const books = {};
let recap;

const isLatest = () => seat.view.campaign?.game === seat.view.game;
const table = () => ({ heroes: seat.view.party.map((each) => each.sheet.name), running: seat.view.phase === "playing" });

async function fetchRecap() {
  recap ??= null;
  recap = await ask("GET", `/games/${seat.game}/recap${seatPlace().query}`, seat.token);
}

async function openNotebook() {
  books.gm ??= notebook({ base: `/campaigns/${seat.view.campaign.id}`, token: seat.token, gm: true, table }, { played: closeSheet });
  await books.gm.refresh();
  openSheet("Notebook", books.gm.draw, "vast");
}

async function openJournal(page) {
  books.own ??= notebook({ ...seatPlace(), get writes() { return mine().length > 0 && seat.previewing === null; } });
  await Promise.all([books.own.refresh(), fetchRecap()]);
  if (page) await books.own.open(page);
  openSheet("Journal", () => h("div.stack", { id: "journal" }, !books.own.busy() && lastTime(), books.own.draw()), "wide");
}

// Hiding a page, or changing it, is no move, so the table's updates do not tell of it.
setInterval(() => document.getElementById("journal") && books.own.refresh().catch(() => null), JOURNAL_MS);

export function lastTime() {
  if (!isLatest()) return null;
  if (recap === undefined) attempt(fetchRecap);
  return recap && h("details.card.recap", { open: true }, h("summary", "Last time"), prose(recap.prose, openJournal));
}

export function notebookButton() {
  const { gm, you } = seat.view;
  const [label, open] = gm ? ["Notebook", openNotebook] : ["Journal", () => openJournal()];
  return isLatest() && !you.watcher && button(label, open, { look: "bare labelled", icon: "#notebook-text", "aria-label": label, title: label });
}

export function beginCampaign() {
  const state = { name: "" };
  async function begin() {
    await ask("POST", "/campaigns", seat.token, { ...state, game: seat.view.game });
    closeSheet();
  }
  const name = () => field("The campaign's name", h("input", { ...bind(state, "name"), required: true, maxlength: 80, autofocus: true }), "It gets a notebook, and this party can go on to other games.");
  openSheet("Make this a campaign", () => form(".stack", begin, name(), h("div.buttons", submit("Begin the campaign"))));
}
