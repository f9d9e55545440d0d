// Getting a seat, and waiting for it where the host approves each newcomer.

import { ask, device } from "./api.js";
import { h, redraw } from "./dom.js";
import { frontPage } from "./home.js";
import { bind, field, form, keptDraft, submit } from "./ui.js";

const ASK_AGAIN_MS = 1500;

function approvalPage(me, problem, send) {
  const name = h("input", { ...bind(me, "name"), maxlength: 40, autocomplete: "given-name" });
  const asking = () => [
    h("p", "The host lets each newcomer in. Say who you are."),
    problem && h("p.warning", { role: "alert" }, problem),
    form(".stack", send, field("Your name", name), h("div.buttons", submit("Ask to join", { off: !me.name.trim() }))),
  ];
  const waiting = () => h("p", { role: "status" }, `Waiting for the host to let you in, ${me.name}. Keep this page open.`);
  return frontPage(h("section.card.narrow", h("h2", "Join the table"), me.asked ? waiting() : asking()));
}

/** Resolves with a seat's ticket. `draw` shows a page meanwhile, if one is needed. */
export async function askForSeat(code, watcher, draw) {
  const secret = new URLSearchParams(location.hash.slice(1)).get("invite") ?? "";
  const me = keptDraft("newcomer", { name: "", asked: false });
  let problem = null;
  for (let waiting = false; ; waiting = true) {
    try {
      return await ask("POST", "/seats", null, { code, watcher, secret, device: device(), name: me.asked ? me.name : null });
    } catch (refusal) {
      if (refusal.kind === "bad_input" && me.asked) [problem, me.asked] = [refusal.message, false];
      else if (refusal.kind !== "unapproved" && !(waiting && refusal.kind === "offline")) throw refusal;
    }
    await new Promise((resume) => {
      const send = () => {
        me.asked = Boolean(me.name.trim());
        redraw();
        resume();
      };
      draw(() => approvalPage(me, problem, send));
      if (me.asked) setTimeout(resume, ASK_AGAIN_MS);
    });
  }
}
