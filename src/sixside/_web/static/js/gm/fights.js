// Putting a fight together, and running its enemies.

import { h } from "../dom.js";
import { balancer, forecastCard } from "../forecast.js";
import { inquiry } from "../inquiry.js";
import { circumstances, seat, send } from "../seat.js";
import { squadEditor, squadsOf, surprise } from "../squads.js";
import { button, capital, closeSheet, form, iconButton, openSheet, submit, toggle } from "../ui.js";
import { theBook } from "./book.js";

/** Whatever could change a forecast. */
const standing = () => [circumstances(), seat.view.gm?.unlit, seat.view.gm?.hidden];
const foresee = (asking, body, also) => asking(`/games/${seat.game}/forecast?format=stream`, seat.token, body, [standing(), also]);
let watched = { fight: null };

/** Of the fight that is under way, or of the written one that waits for its cue. */
export function fightForecast() {
  const { fight, gm } = seat.view;
  const which = fight ? "under way" : gm.cue === "fight" && `written for ${gm.page.id}`;
  // An inquiry shows its last answer until the next one comes, and that must not be another fight's.
  if (which !== watched.fight) watched = { fight: which, asking: inquiry() };
  const [label, title] = fight ? ["The forecast from here", "From here"] : ["The forecast of this scene's fight", "If they fight"];
  return which && h("section.card.hushed", { "aria-label": label }, forecastCard(foresee(watched.asking, {}, gm.flags), title));
}

export async function bringEnemies() {
  const { enemies } = await theBook();
  const state = { surprised: null, hidden: false, squads: [] };
  // Enemies that are revealed outside a fight always have the ambush.
  const question = () => ({ squads: squadsOf(state), surprised: seat.view.fight ? null : state.hidden ? "heroes" : state.surprised });
  const asking = inquiry();
  const balancing = balancer(state, `/games/${seat.game}/balance`, seat.token, question, standing);
  const bring = async () => (await send({ type: "BringEnemies", ...question(), hidden: state.hidden }), closeSheet());
  const render = () =>
    form(
      ".stack",
      bring,
      squadEditor(state, enemies),
      balancing(),
      !seat.view.gm?.solo && toggle("Keep them hidden for now", state.hidden, (on) => (state.hidden = on), `Players see nothing until you reveal them.${seat.view.fight ? "" : " The heroes are then surprised."}`),
      !seat.view.fight && !state.hidden && surprise(state),
      h(
        "div.buttons.pinned",
        state.squads.length > 0 && forecastCard(foresee(asking, question())),
        submit(state.hidden ? "Hide them" : seat.view.fight ? "Send them in" : "Roll initiative", { icon: "#swords", off: !state.squads.length }),
      ),
    );
  openSheet(seat.view.fight ? "Reinforcements" : "Start a fight", render, "wide");
}

export function enemyTurn() {
  const { gm, fight } = seat.view;
  if (!gm.enemy_turn) return null;
  const act = (label, how, look = "small") => button(label, () => send({ type: "EnemyActs", ...how }), { look, key: label });
  const targets = fight.order.filter((each) => !each.enemy && each.hp);
  const { plans, idle } = fight.order.find(({ name }) => name === fight.turn);
  const planned = (plans.length > 0 || idle) && act(capital(plans[0]?.shows ?? idle), {}, "small primary");
  return h("div.card.urgent", h("p.name", `What does ${fight.turn} do?`), h("div.chips", planned, targets.map(({ name, hp }) => act(`Attack ${name} (${hp} HP)`, { target: name }, planned ? "small" : "small primary")), !planned && act("As it likes", {}), act("Run away", { flees: true })));
}

export function hiddenEnemies() {
  const row = ({ name, about, count }) =>
    h(
      "div.between",
      { key: `${name} ${about}` },
      h("span.words", h("span.name", `${name}${count > 1 ? ` ×${count}` : ""}`), h("span.hint", `Hidden · ${about}`)),
      button(seat.view.fight ? "Reveal" : "Ambush!", () => send({ type: "Reveal", name }), { look: "small", icon: "#eye" }),
      iconButton(`Dismiss ${name}`, "#x", () => send({ type: "Reveal", name, dismiss: true })),
    );
  return seat.view.gm.hidden.length > 0 && h("div.card.hushed", seat.view.gm.hidden.map(row));
}

export function endFight() {
  const verdict = (label, value) => button(label, async () => (await send({ type: "EndFight", verdict: value }), closeSheet()), { look: "row" });
  openSheet("How does the fight end?", () => seat.view.fight && h("div.menu", verdict("The heroes win: the rest give up or run", "won"), verdict("The heroes get away", "fled"), verdict("The heroes are beaten", "lost")));
}
