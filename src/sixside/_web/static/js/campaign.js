// A campaign's page: last time, the party, its games and the notebook.
import { ask, download } from "./api.js";
import { h } from "./dom.js";
import { stateOf } from "./keeping.js";
import { notebook } from "./notebook/notebook.js";
import { prose } from "./notebook/prose.js";
import { adventureField, gmField, withNoAdventure } from "./setup.js";
import { bind, button, closeSheet, confirmThat, die, field, form, fullName, icon, iconButton, medal, openSheet, submit, themeButton } from "./ui.js";

const latest = ({ games }) => games.at(-1);

async function nextGame(key, overview) {
  const { campaign, human_gm, begun, pack, games } = overview;
  const catalogue = await ask("GET", "/catalogue", key);
  const madeUp = await ask("GET", `/campaigns/${campaign.id}/made-up`, key);
  const fitting = catalogue.adventures.filter((each) => each.packs.includes(pack));
  const unplayed = fitting.find((each) => games.every((game) => !game.title.startsWith(each.title)));
  const improvising = catalogue.adventures.every((each) => each.title !== latest(overview).title);
  const state = { adventure: improvising ? "" : (unplayed?.id ?? ""), human_gm };
  async function begin() {
    const { game } = await ask("POST", `/campaigns/${campaign.id}/games`, key, { after: campaign.game, adventure: state.adventure || null, human_gm: state.human_gm });
    location.assign(`/table/${game}`);
  }
  openSheet("The next game", () =>
    form(
      ".stack",
      begin,
      adventureField(state, withNoAdventure(fitting), () => Object.assign(state, { human_gm: state.human_gm || !state.adventure })),
      gmField(state),
      h("p.hint", "The party, the code, everyone's seat and your own clocks carry on. To play a generated adventure, generate it on the home page first."),
      madeUp.length > 0 && h("p.warning", `The notebook lists ${madeUp.length} made up in this game. Keep what you want of that first.`),
      begun && latest(overview).victory === null && h("p.warning", `${latest(overview).title} is still going. It will end where it stands.`),
      h("div.buttons.pinned", submit("Open the table")),
    ),
  );
}

function carryOn(key, overview) {
  const over = latest(overview).victory !== null;
  const table = !over && h("a.button.primary", { href: `/table/${overview.campaign.game}` }, icon("#play"), overview.begun ? "Carry on" : "Go to the table");
  return [table, button("Next game", () => nextGame(key, overview), { look: over && "primary", icon: "#arrow-right" })];
}

const partyList = (party) => h("ul.company", party.map((hero) => h("li", { key: hero.name }, medal(hero), h("span.words", h("span.name", fullName(hero)), h("span.hint", `Level ${hero.level} · ${hero.hp}/${hero.max_hp} HP`)))));

/** For the head of the home page. */
export function campaignLead(key, overview) {
  const { campaign, party, recap } = overview;
  const address = `/campaign/${campaign.id}`;
  return h(
    "section.card.lead-campaign",
    h("p.label", "Your campaign"),
    h("h2", h("a", { href: address }, campaign.name)),
    h("p", `${latest(overview).title} · ${stateOf(latest(overview))}`),
    party.length > 0 && partyList(party),
    recap && h("details", h("summary", "Last time"), prose(recap.prose, () => location.assign(address))),
    h("div.chips", carryOn(key, overview), h("a.button", { href: address }, icon("#notebook-text"), "Notebook")),
  );
}

function openMenu(key, { campaign }, reload) {
  const base = `/campaigns/${campaign.id}`;
  const state = { name: campaign.name };
  const item = (label, name, action) => button(label, action, { icon: name, look: "row" });
  async function rename() {
    await ask("PUT", base, key, state);
    await reload();
    closeSheet();
  }
  async function remove() {
    await ask("DELETE", base, key);
    location.assign("/");
  }
  openSheet(campaign.name, () =>
    h(
      "div.menu",
      form(".stack", rename, field("Its name", h("div.row", h("input", { ...bind(state, "name"), maxlength: 80 }), submit("Rename", { look: "small" })))),
      item("Export the campaign, with its pictures", "#download", () => download(`${base}/export`, key, `${campaign.name}.zip`)),
      item("Export the notebook as Markdown", "#file-text", () => download(`${base}/notes`, key, `${campaign.name} notes.zip`)),
      item("Delete the campaign", "#trash-2", () => confirmThat(`Delete ${campaign.name}?`, "Delete it", remove, "Its notebook and pictures go for good. Its games and heroes stay.")),
    ),
  );
}

export async function campaignPage(id, key) {
  const base = `/campaigns/${id}`;
  let overview;
  async function reload() {
    overview = await ask("GET", base, key);
  }
  await reload();
  const book = notebook({ base, token: key, gm: true, table: () => ({ heroes: overview.party.map((hero) => hero.name), running: false }) }, { edited: reload });
  await book.refresh();
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  function lastTime({ page, title, text, prose: parts }) {
    const edit = () => book.editOrAdd(page, { kind: "recap", title: `Recap: ${title}`.replace(/[[\]|]/g, "").slice(0, 80), text });
    return h("section.card", h("div.leaf-head", h("h2", "Last time"), button("Edit", edit, { look: "small", icon: "#pencil", "aria-label": "Edit the recap" })), prose(parts, book.open));
  }

  const chapter = (game) => h("li", { key: game.id }, h("a", { href: `/table/${game.id}` }, game.title), h("span.hint", stateOf(game)));
  return () => {
    const { campaign, recap, party, games, rules, code } = overview;
    document.title = `${campaign.name} · Sixside`;
    return h(
      "div.campaign",
      h("header.top", h("a", { href: "/", "aria-label": "Home" }, die(6, "logo")), h("h1", h("span.over", `A campaign under the ${rules}`), h("span.scene", campaign.name)), themeButton(), iconButton("Menu", "#menu", () => openMenu(key, overview, reload))),
      h(
        "main",
        h(
          "div.stack",
          h("div.chips", carryOn(key, overview)),
          recap && lastTime(recap),
          h("section.card", h("h2", "The party"), party.length > 0 ? partyList(party) : h("p.hint", "Nobody yet. Players make their heroes at the table."), h("p.hint", `Players join with the code ${code}.`)),
          h("section.card", h("h2", "Games"), h("ol.chapters", games.map(chapter))),
        ),
        h("section.card", h("h2", "Notebook"), book.draw()),
      ),
    );
  };
}
