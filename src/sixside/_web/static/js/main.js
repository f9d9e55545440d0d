// Which page this address is.

import { hostKey, tickets } from "./api.js";
import { campaignPage } from "./campaign.js";
import { show } from "./dom.js";
import { homePage, joinPage, messagePage } from "./home.js";
import { askForSeat } from "./joining.js";
import { seat, sitDown } from "./seat.js";
import { tablePage } from "./table.js";
import { overlays } from "./ui.js";

const draw = (page) => show(() => [page(), overlays()]);

async function takeSeat(way, code) {
  const place = `${way}/${code.toUpperCase()}`;
  const known = tickets.get(place);
  const ticket = known ?? (await askForSeat(code, way === "watch", draw));
  tickets.keep(place, ticket);
  sitDown(ticket.game, ticket.token);
  draw(() => {
    const latest = seat.view?.campaign?.game ?? ticket.game;
    if (latest !== ticket.game && !seat.gone) {
      // The campaign has gone on to its next game, where this seat is waiting.
      tickets.keep(place, Object.assign(ticket, { game: latest }));
      location.reload();
    }
    if (!seat.gone) return tablePage();
    tickets.drop(place);
    // Or a reload would take a new seat.
    history.replaceState(null, "", "/join");
    return joinPage("You no longer have a seat at this table. Ask your host for the code.");
  });
}

async function open() {
  const [, way, name] = location.pathname.split("/");
  if (way === "join" || way === "watch") return name ? takeSeat(way, decodeURIComponent(name)) : draw(joinPage);
  const key = await hostKey();
  if (way === "lab") return draw(await (await import("./lab/page.js")).labPage(name, key));
  if (!key) return draw(joinPage);
  if (way === "workshop") return draw(await (name ? (await import("./workshop/page.js")).benchPage(name, key) : (await import("./workshop/shelf.js")).shelfPage(key)));
  if (way === "packs") return draw(await (await import("./workshop/pack_page.js")).packPage(name, key));
  if (way === "campaign") return draw(await campaignPage(name, key));
  if (way !== "table") return draw(await homePage(key));
  sitDown(name, key, new URLSearchParams(location.search).get("as"));
  draw(() => (seat.gone ? messagePage(seat.gone.message) : tablePage()));
}

async function start() {
  try {
    await open();
  } catch (refusal) {
    if (!refusal.kind) throw refusal;
    if (refusal.kind !== "offline") return draw(() => (/^.(workshop|packs|campaign)/.test(location.pathname) ? messagePage : joinPage)(refusal.message));
    draw(() => messagePage("Waiting for the host's computer…"));
    setTimeout(start, 1500);
  }
}

addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());
start();
