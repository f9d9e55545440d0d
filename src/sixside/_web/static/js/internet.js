// Inviting a friend in another town, through a tunnel.

import { ask } from "./api.js";
import { h, redraw } from "./dom.js";
import { seat, send } from "./seat.js";
import { site } from "./site.js";
import { button, notify, toggle } from "./ui.js";

const CHECK_MS = 1000;
const REACH =
  "Anyone who has this link can take a seat at this table, and pass the link on. Without it they get only the odds lab. Nobody out there can be the host, or reach your other games, roster or files. Cloudflare carries the traffic, and can read it.";

/** Only the host is told. `state` is null until the server has been asked. */
const tunnel = { state: null, problem: null };
/** Why the button did nothing: the host has yet to get the program. */
let advice = null;
let whenChanged = () => {};

export function onTunnelChange(listener) {
  whenChanged = listener;
}

function note(status) {
  if (status.state === tunnel.state) return;
  Object.assign(tunnel, status);
  whenChanged();
  redraw();
}

// The host must hear that it has dropped, whatever they are looking at.
setInterval(() => {
  if (site.published || document.hidden || !seat.view?.host || seat.previewing !== null) return;
  if (tunnel.state !== "off" || document.querySelector(".invite")) ask("GET", "/tunnel", seat.token).then(note, () => {});
}, CHECK_MS);

async function setTunnel(on) {
  advice = null;
  try {
    note(await ask("PUT", "/tunnel", seat.token, { on }));
  } catch (refusal) {
    if (refusal.kind !== "bad_input") throw refusal;
    advice = refusal.message;
  }
}

async function copy(url) {
  try {
    await navigator.clipboard.writeText(url);
    notify("The link is copied.");
  } catch {
    // Browsers keep the clipboard from a page at a plain HTTP address.
    document.querySelector(".internet input[readonly]").select();
    notify("Copy the link from its box.");
  }
}

export const approvalToggle = () =>
  toggle("Approve each newcomer", seat.view.host.approval, (on) => send({ type: "SetApproval", on }), "They say who they are, and see nothing until you let them in.");

export const internetQr = (link) => h("img.qr", { src: link.qr, alt: "A QR code for the link over the internet" });

function hostsPart() {
  if (tunnel.state === "starting") return [h("p", { role: "status" }, "Opening a tunnel. It takes a few seconds…"), h("div", button("Cancel", () => setTunnel(false), { look: "small" }))];
  if (tunnel.state === "open" || tunnel.state === "reconnecting") {
    return [h("p.hint", REACH), approvalToggle(), h("div", button("Stop inviting over the internet", () => setTunnel(false), { look: "small" }))];
  }
  const problem = advice ?? tunnel.problem;
  return [
    button("Invite over the internet", () => setTunnel(true), { icon: "#globe" }),
    problem ? h("p.warning", { role: "alert" }, problem) : h("p.hint", "For friends who are elsewhere. It uses Cloudflare, on its terms, with no account."),
  ];
}

/** `link` is the invitation's, while there is a tunnel. */
export function internetInvitation(link) {
  const { host } = seat.view;
  if (site.published || !(link || host)) return null;
  const shown = link && [
    h("h3.label", "Over the internet"),
    internetQr(link),
    h("input", { readonly: true, value: link.url, "aria-label": "The link over the internet", onfocus: (event) => event.target.select() }),
    button("Copy the link", () => copy(link.url), { look: "primary", icon: "#copy" }),
    h("p.hint", "A new link can take a little while to start working."),
  ];
  return h("div.stack.internet", shown, host && hostsPart());
}

export function tunnelBanner() {
  if (tunnel.state === "reconnecting") return h("p.banner.alarm", "The tunnel has dropped, and is trying to get back. Its link will work again if it does.");
  if (tunnel.state !== "failed") return null;
  return h("div.banner.alarm", h("span", "Nobody can reach this table over the internet."), button("Get a new link", () => setTunnel(true), { look: "small" }), button("Dismiss", () => setTunnel(false), { look: "small" }));
}
