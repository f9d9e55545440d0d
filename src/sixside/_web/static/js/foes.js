// The enemies in a fight: each is shown once, with its plans, and is the thing to tap.
import { deedList, odds, pick } from "./deeds.js";
import { h } from "./dom.js";
import { healthBar, openCard, planList, tags } from "./party.js";
import { seat, settled } from "./seat.js";
import { attempt, button, icon, medal } from "./ui.js";

const ATTACK = "Attack";
const JARGON =
  "DL is how hard an enemy is to hit, and an attack wants a high roll. A good hit breaks the plan that is shown, so it never happens. " +
  "A strong plan takes more than one. With no plan left to break, it makes an opening: the next hero has advantage. " +
  "A boss cannot be frozen before its first turn, or after one that came to nothing.";
let chosen = { turn: null, name: ATTACK };

const foes = () => seat.view.fight.order.filter((each) => each.enemy);
const isFoe = (name) => foes().some((foe) => foe.name === name);
const isAimed = (deed) => deed.section === "attack" || (deed.ways.length > 0 && deed.ways.every((way) => isFoe(way.target)));
const moveOf = (deed) => (deed.section === "attack" ? ATTACK : deed.label);

function foeCard(foe, deeds) {
  const deed = deeds.find((each) => each.ways.some((way) => way.target === foe.name));
  const way = deed?.ways.find((each) => each.target === foe.name);
  const guarded = foe.guard && h("span.plan.guarded", icon("#shield"), `Guarded by ${foe.guard}`);
  const words = h(
    "span.words",
    h("span.who", h("span.name", way && h("span.unseen", `${moveOf(deed)} ${deed.section === "attack" ? "" : "on "}`), foe.name), h("span.hint.always", `${foe.boss ? "Boss · " : ""}DL ${foe.dl}`), healthBar(foe)),
    planList(foe),
    guarded,
    tags(foe),
  );
  const props = { key: foe.name, class: [!way && "beyond", foe.plans.some((plan) => plan.kind === "stake") && "staked"] };
  if (seat.view.you.watcher) return h("div.deed.foe", props, medal(foe), words);
  const act = () => (way ? pick({ ...deed, ways: [way] }) : openCard(foe.name));
  const onclick = (event) => event.detail < 2 && settled() && attempt(act);
  return h("button.deed.foe", { ...props, type: "button", onclick }, medal(foe), words, way && odds(way.chance, foe.plans.length > 0 && foe.hp !== 1));
}

/** What can be aimed at an enemy is chosen above them, and the rest is listed below. */
export function fightMoves() {
  const { deeds, fight } = seat.view;
  const aimed = deeds.filter(isAimed);
  const moves = [...new Set(aimed.filter((deed) => deed.ways.length > 0).map(moveOf))];
  const turn = `${fight.round} ${fight.turn}`;
  if (chosen.turn !== turn || !moves.includes(chosen.name)) chosen = { turn, name: moves[0] };
  const armed = aimed.filter((deed) => moveOf(deed) === chosen.name);
  const choose = (name) => () => {
    chosen = { turn, name };
  };
  const move = (name) => button(name.replace(/^Cast /, ""), choose(name), { look: "small", key: name, "aria-pressed": name === chosen.name });
  const friend = ({ name, about }) => h("p.friend", { key: name }, icon("#handshake"), h("span", h("b", name), ` is with you. ${about}`));
  return [
    moves.length > 1 && h("div.chips.moves", { role: "group", "aria-label": "What a tap on an enemy does" }, moves.map(move)),
    armed[0]?.about && h("p.hint", armed[0].about),
    h("div.deeds.foes", foes().map((foe) => foeCard(foe, armed))),
    fight.friends.map(friend),
    deedList((deed) => !isAimed(deed)),
    foes().some((foe) => foe.plans.length > 0) && !seat.view.you.watcher && h("details.jargon", h("summary", "What is a break?"), h("p.hint", JARGON)),
  ];
}
