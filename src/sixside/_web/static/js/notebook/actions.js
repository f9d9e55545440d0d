// What a GM can do with a page: put it into play, show it, or take it back.
import { ask } from "../api.js";
import { h } from "../dom.js";
import { answered, requestId } from "../requests.js";
import { button, listing } from "../ui.js";
import { KINDS } from "./kinds.js";

/** `place.table()` gives the `heroes`' names, and whether a game is on that the GM is `running`. */
export function pageActions(place, done) {
  async function send(method, { id }, what, body = {}) {
    const request = `${place.base}:${id}:${what}:${JSON.stringify(body)}`;
    await ask(method, `${place.base}/pages/${id}/${what}`, place.token, { ...body, request_id: requestId(request) });
    answered(request);
    await done(method !== "DELETE");
  }
  const play = (card, body) => send("POST", card, "play", body);
  const show = (card, to) => send("PUT", card, "shown", { to });
  const isPlayed = (card) => place.table().running && KINDS[card.kind].play;

  /** The one tap, for a row of the list. An item needs a hero, so it has none. */
  function quick(card) {
    const label = isPlayed(card) || "Show";
    const act = () => (isPlayed(card) ? play(card) : show(card));
    return place.table().running && card.kind !== "item" && button(label, act, { look: "small", "aria-label": `${label}: ${card.title}` });
  }

  function all(card, page) {
    const { heroes, running } = place.table();
    const giving = running && card.kind === "item";
    const one = (hero) => button(hero, () => (giving ? play(card, { to: hero }) : show(card, hero)), { look: "small", key: hero, "aria-label": `${giving ? "Give" : "Show"} it to ${hero}` });
    const audience = page.everyone ? "everyone" : listing(page.shown_to);
    return h(
      "div.page-actions",
      h(
        "div.chips",
        isPlayed(card) && button(isPlayed(card), () => play(card), { look: "primary", icon: "#play" }),
        running && card.kind === "table" && button("Roll in secret", () => play(card, { secret: true }), { icon: "#lock" }),
        button("Show everyone", () => show(card), { look: isPlayed(card) ? "small" : "primary", icon: "#eye" }),
        card.shown && button("Hide it again", () => send("DELETE", card, "shown"), { look: "small", icon: "#eye-off" }),
      ),
      heroes.length > 0 && h("div.chips", h("span.hint", giving ? "Give it to" : "Or show only"), heroes.map(one)),
      h("p.hint", audience ? `Shown to ${audience}.` : "It is in no player's journal."),
    );
  }

  return { quick, all };
}
