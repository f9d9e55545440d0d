// Inviting people, and the host's say over seats.

import { ask } from "./api.js";
import { h, onDrawn, redraw } from "./dom.js";
import { approvalToggle, internetInvitation, internetQr, onTunnelChange, tunnelBanner } from "./internet.js";
import { get, member, post, seat, send } from "./seat.js";
import { site } from "./site.js";
import { attempt, bind, button, confirmThat, icon, iconButton, listing, openSheet, select, toggle } from "./ui.js";

const INVITATION_MS = 3000;
const invite = { code: null, links: [], internet: null, shared: false, link: "0", loaded: false };

async function loadInvitation() {
  Object.assign(invite, await get("/invitation"), { loaded: true });
  redraw();
}

// Sharing may begin, or the network change, while an invitation is on show.
const refreshInvitation = () => document.querySelector(".invite") && !document.hidden && loadInvitation().catch(() => {});
setInterval(refreshInvitation, INVITATION_MS);
onTunnelChange(refreshInvitation);

async function share(lan) {
  await ask("PUT", "/sharing", seat.token, { lan });
  await loadInvitation();
}

const changeCode = () => send({ type: "NewCode" });

export function invitation() {
  const { code, host, you } = seat.view;
  if (invite.code !== code) (invite.code = code), attempt(loadInvitation);
  if (!invite.loaded) return h("div.invite");
  const link = invite.links[invite.link] ?? invite.links[0];
  const bigCode = h("p.big-code", h("span.unseen", "The code is "), code);
  // A shared screen has room for one way in.
  const internet = !you.watcher && internetInvitation(invite.internet);
  if (!link && invite.internet && !host) return h("div.invite", internet || [internetQr(invite.internet), h("p", "Scan it to join.")]);
  if (!link) {
    const offer = [h("p", `Phones on the same Wi-Fi can join once ${host ? "you share" : "the host shares"}. No internet is needed.`), host && button("Share with phones", () => share(true), { look: "primary", icon: "#smartphone" })];
    return h("div.invite", invite.shared ? h("p.warning", "This computer is not on a network. Join a Wi-Fi or a phone's hotspot.") : offer, h("p.hint", "On this computer, ", h("a", { href: `/join/${code}`, target: "_blank" }, "join in another window"), "."), internet);
  }
  const address = (url) => new URL(url).host;
  return h(
    "div.invite",
    h("img.qr", { src: link.qr, alt: `A QR code for ${link.url}` }),
    h("p", "Scan it, or type this code at ", h("a.address", { href: link.url, target: "_blank" }, address(link.url))),
    bigCode,
    host && h("div", button("Change the code", changeCode, { look: "small" })),
    host &&
      h(
        "details",
        h("summary", "Phones can't connect?"),
        h(
          "div.stack",
          h("p.hint", "They must be on the same Wi-Fi as this computer, and its firewall must let Python accept connections. Windows calls a new network public, so allow that kind too, or set yours to private. Guest networks often keep devices apart: a phone's hotspot works instead."),
          invite.links.length > 1 && select({ ...bind(invite, "link"), "aria-label": "This computer's address" }, invite.links.map((each, at) => [String(at), address(each.url)])),
          h("div", button("Stop sharing", () => share(false), { look: "small" })),
        ),
      ),
    internet,
  );
}

export const openInvitation = () => (attempt(loadInvitation), openSheet("Invite someone", invitation));

let roster = null;

export function rosterOffers() {
  if (!roster) (roster = []), attempt(async () => (roster = await ask("GET", "/roster", seat.token)));
  const offer = ({ name, level, hero_class }) =>
    toggle(`${name}, level ${level} ${hero_class}`, seat.view.host.offered.includes(name), (on) => send({ type: "OfferHero", name, on }));
  return roster.length > 0 && h("details.card", h("summary", "Offer saved heroes"), h("div.stack", roster.map(offer)));
}

function seatsSheet() {
  const { party, host, code } = seat.view;
  const seatName = (each) => `${each.number ? `Seat ${each.number}` : "This screen"}${each.heroes.length && each.number ? ` (${listing(each.heroes)})` : ""}${each.online ? "" : ", offline"}`;
  const players = [["", "Nobody yet"], ["bot", "A bot"], ...host.seats.filter((each) => !each.watcher).map((each) => [String(each.number), seatName(each)])];
  const assign = (hero, value) => send({ type: "Assign", hero, bot: value === "bot", seat: /\d/.test(value) ? Number(value) : null });
  const heroRow = ({ sheet: { name }, bot, seat: owner }) =>
    h("label.between", { key: name }, h("span.name", name), select({ value: bot ? "bot" : String(owner ?? ""), onchange: (event) => attempt(() => assign(name, event.target.value)) }, players));
  const seatRow = (each) =>
    h(
      "li.between",
      { key: each.number },
      h("span.words", h("span.name", each.name), h("span.hint", `Seat ${each.number} · ${each.online ? "online" : "offline"}`)),
      h("a.button.small", { href: `/table/${seat.game}?as=${each.number}`, target: "_blank", "aria-label": `See what ${each.name} sees` }, icon("#eye"), "Their view"),
      iconButton(`Remove ${each.name}'s seat`, "#x", () => confirmThat(`Send ${each.name} away?`, "Remove the seat", () => send({ type: "RemoveSeat", seat: each.number, new_code: true }), "The table's code changes too, so that they stay out. Everyone else keeps their seat.")),
    );
  const guests = host.seats.filter((each) => each.number);
  return h(
    "div.stack",
    h("h3.label", "Who plays each hero"),
    party.map(heroRow),
    h("h3.label", "Devices"),
    guests.length ? h("ul.stack", guests.map(seatRow)) : h("p.hint", "Nobody else has joined."),
    toggle("Ask before taking", Boolean(host.consent), (on) => send({ type: "SetConsent", on }), "A hero changes hands only if you agree, and a purse is spent only if its owner does."),
    !site.published && approvalToggle(),
    h("a.button", { href: `/watch/${code}`, target: "_blank" }, icon("#tv"), "Open the view for a shared TV"),
    rosterOffers(),
  );
}

export const openSeats = () => openSheet("Seats", seatsSheet);

const newcomers = () =>
  seat.view.host?.newcomers.map(({ id, name, watcher, remote }) =>
    h(
      "div.banner",
      { key: id },
      h("span", `Someone ${remote ? "on the internet" : "on your network"} asks to ${watcher ? "watch" : "join"}, as “${name}”.`),
      button("Let them in", () => send({ type: "AnswerNewcomer", newcomer: id, admit: true }), { look: "small", "aria-label": `Let them in: ${name}` }),
      button("No", () => send({ type: "AnswerNewcomer", newcomer: id, admit: false }), { look: "small", "aria-label": `No: turn ${name} away` }),
    ),
  );

const heroClaims = () =>
  seat.view.host?.claims.map(({ seat: number, name, hero }) =>
    h(
      "div.banner",
      { key: number },
      h("span", `${name} asks to play ${hero}, and would read their whispers.${member(hero).seat !== null && member(hero).online ? ` Someone is playing ${hero} now.` : ""}`),
      button("Let them", () => send({ type: "Assign", hero, seat: number }), { look: "small" }),
      button("No", () => send({ type: "TurnDown", seat: number }), { look: "small", "aria-label": `Turn ${name} down` }),
    ),
  );

/** The banners for whatever waits on the host. */
export const claims = () => [tunnelBanner(), newcomers(), heroClaims()];

// A table that people play at asks for consent, unless its host has said otherwise.
let consenting = null;
onDrawn(() => {
  if (seat.view?.host?.consent !== null || consenting === seat.view) return;
  consenting = seat.view;
  post("/commands", { command: { type: "SetConsent", on: true }, decision: "" }).catch(() => {});
});
