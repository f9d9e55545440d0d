// The front door: play now, host a table, continue a game, or join one.

import { ask, tickets } from "./api.js";
import { askForAdventureFile } from "./arriving.js";
import { campaignLead } from "./campaign.js";
import { h } from "./dom.js";
import { openGenerator } from "./generating.js";
import { savedGames } from "./keeping.js";
import { openPrinting } from "./printing.js";
import { carryOn, hostTable, playNow } from "./setup.js";
import { startAlone } from "./solo/start.js";
import { attempt, bind, button, die, field, form, icon, submit, themeButton } from "./ui.js";

const STARS = [[70, 40], [190, 96], [310, 30], [450, 70], [610, 24], [760, 84], [880, 36], [1120, 58], [1230, 120], [1350, 34]];

const landscape = () =>
  h(
    "svg.landscape",
    { viewBox: "0 0 1400 360", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true },
    STARS.map(([cx, cy], at) => h("circle.star", { cx, cy, r: 1.2 + (at % 3) * 0.6 })),
    h("path.far", { d: "M0 250 110 190l70 34 130-84 120 92 90-36 150 70 140-52 110 30 130-104 120 86 90-40 140 60V360H0Z" }),
    h("path.mid", { d: "M0 290q170-70 360-14t350-4 250-30 440 44V360H0Z" }),
    h("path.mid", { d: "M1036 262l5-86h-7v-16h9v7h8v-7h9v7h8v-7h9v16h-7l5 86Z" }),
    h("rect.window", { x: 1051, y: 190, width: 9, height: 15, rx: 4.5 }),
    h("path.near", { d: "M0 336q220-44 430-18 120-62 240-6 330 40 730 4V361H0Z" }),
    h("path.window", { d: "M536 330q0-26 16-26t16 26Z" }),
  );

export function frontPage(...content) {
  const masthead = h(
    "header.masthead",
    landscape(),
    h("div.corner", themeButton()),
    h("h1", die(6, "logo"), "Sixside"),
    h("p.tagline", "One die, a few friends, and something in the dark."),
  );
  return h("div.front", masthead, h("main", content));
}

export const messagePage = (text) => frontPage(h("section.card.narrow", h("p", { role: "status" }, text), h("a.button", { href: "/" }, "Back to the start")));

const joining = { code: "" };

function joinForm() {
  const code = joining.code.replace(/[^a-z]/gi, "").toUpperCase();
  const input = h("input.code", { ...bind(joining, "code"), maxlength: 12, autocapitalize: "characters", spellcheck: "false" });
  const go = (way) => code && location.assign(`/${way}/${code}`);
  const buttons = h("div.buttons", button("Just watch", () => go("watch"), { icon: "#tv", off: !code }), submit("Join", { off: !code }));
  return form(".stack", () => go("join"), field("The table's code", input), buttons);
}

export function joinPage(problem) {
  const last = localStorage.getItem("last-seat");
  return frontPage(
    h(
      "section.card.narrow",
      h("h2", "Join a table"),
      problem && h("p.warning", { role: "alert" }, problem),
      last && tickets.get(last) && h("a.button.primary", { href: `/${last}` }, "Back to your seat"),
      joinForm(),
      h("p.hint", "Are you the host? Open the link that Sixside printed when you started it."),
    ),
  );
}

export function door(name, title, about, onclick, look) {
  return h("button.door", { type: "button", class: look, onclick: () => attempt(onclick) }, icon(name), h("span.title", title), h("span.about", about));
}

const doorway = (name, title, about, href) => h("a.door", { href }, icon(name), h("span.title", title), h("span.about", about));

export async function homePage(key) {
  const paths = ["/catalogue", "/roster", "/games", "/sequel", "/campaigns"];
  let [catalogue, roster, games, sequel, campaigns] = await Promise.all(paths.map((path) => ask("GET", path, key)));
  const restock = async () => ([catalogue, roster] = await Promise.all(paths.slice(0, 2).map((path) => ask("GET", path, key))));
  const saves = savedGames(key, games, campaigns, restock);
  // A campaign that will not open is no reason to keep anyone from the rest.
  const lead = campaigns[0] && (await ask("GET", `/campaigns/${campaigns[0].id}`, key).catch(() => null));

  addEventListener("pageshow", (event) => event.persisted && location.reload());
  return () =>
    frontPage(
      lead && campaignLead(key, lead),
      h(
        "div.doors",
        door("#play", "Play now", "Pick a hero and go. The computer is your Game Master.", () => playNow(key, catalogue, roster, carryOn(catalogue, sequel)), !lead && "lit"),
        door("#smartphone", "Host a table", "Friends join on their phones. You can be the GM, or just play.", () => hostTable(key, catalogue, carryOn(catalogue, sequel))),
      ),
      h(
        "div.doors.lesser",
        door("#notebook-text", "A new campaign", "One party, many games, and a notebook.", () => hostTable(key, catalogue, { adventure: "", campaign: true })),
        door("#compass", "Play alone", "No script: you are the hero and the GM.", () => startAlone(key, catalogue, roster)),
        door("#dices", "Generate an adventure", "A new villain, map and plot, ready to play.", () => openGenerator(key, restock)),
        doorway("#feather", "The workshop", "Write your own, checked as you type.", "/workshop"),
        door("#folder-open", "Open an adventure", "A friend's file, or a story from Twine.", () => askForAdventureFile(key, restock)),
        doorway("#flask-conical", "The odds lab", "Will this fight flatten the party?", "/lab"),
        door("#printer", "Print", "Hero sheets, cards, rules and booklets.", () => openPrinting(catalogue)),
      ),
      saves(),
      catalogue.mistakes.length > 0 &&
        h("details.card", h("summary", "Some of your files have mistakes"), h("pre", catalogue.mistakes.join("\n")), h("a", { href: "/workshop" }, "Mend adventures in the workshop")),
      h("p.footnote", "No accounts, and no internet. Every move is saved on this computer. ", h("a", { href: "/join" }, "Join with a code")),
    );
}
