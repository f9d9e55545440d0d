// What the automatic GM makes of a player's own words, and the one tap that goes ahead with it.
import { deedButton, odds } from "./deeds.js";
import { h } from "./dom.js";
import { inquiry } from "./inquiry.js";
import { facePicker } from "./rolling.js";
import { attributeName, circumstances, member, post, seat, send } from "./seat.js";
import { attempt, button, closeSheet, form, openSheet, radios, submit } from "./ui.js";

const moment = () => [circumstances(), seat.view.deeds.map((deed) => deed.id)];

/** The words stay in the `draft` until something has come of them. */
export async function hearWords(text, draft) {
  const then = JSON.stringify(moment());
  const first = await post("/ideas", { hero: "", text });
  const done = () => {
    if (draft.idea.trim() === text) draft.idea = "";
  };
  if (first.proposal?.free && first.deeds.length === 0 && !first.guess) {
    await send({ type: "OwnIdea", hero: first.proposal.hero, text });
    done();
    return;
  }
  const asking = inquiry();
  const state = { hero: first.proposal?.hero, helper: null };
  let asked = false;
  openSheet(`“${text}”`, () => {
    asked ||= state.hero !== first.proposal?.hero || JSON.stringify(moment()) !== then;
    const { answer, pending } = asked ? asking(`/games/${seat.game}/ideas`, seat.token, { hero: state.hero ?? "", text }, moment()) : {};
    const { proposal, refusal } = answer ?? first;
    const listed = seat.view.deeds.filter((deed) => first.deeds.includes(deed.id));
    const go = async (faces) => {
      await send({ type: "OwnIdea", hero: proposal.hero, text, helper: state.helper, faces });
      done();
      closeSheet();
      // The enemies are above the box, and would be left out of sight.
      if (seat.view.fight) document.getElementById("prompt")?.focus();
    };
    const own = proposal && offer(proposal, first.proposal?.heroes ?? [], state, pending, go);
    const guess = async () => {
      await send({ type: "Answer", text });
      done();
      closeSheet();
    };
    const fits = [listed.map(deedButton), first.guess && seat.view.puzzle && plainDeed(`Answer “${text}”`, "It takes one try.", guess)].flat().filter(Boolean);
    if (fits.length === 0) return own ?? h("div.stack", h("p", refusal), h("div.buttons", button("Think again", closeSheet)));
    const meant = (label) => h("div", { onclick: done }, h("p.label", label), h("div.deeds", fits));
    if (proposal?.foreseen) return h("div.stack", own, meant("Or do you mean this?"));
    const otherwise = own && !proposal.free ? h("details", h("summary", "No, I have my own way"), own) : own;
    return h("div.stack", meant("Do you mean this?"), otherwise);
  });
}

function plainDeed(name, hint, act) {
  return h("button.deed", { type: "button", onclick: () => attempt(act) }, h("span.words", h("span.name", name), h("span.hint", hint)));
}

function offer(proposal, heroes, state, pending, go) {
  const { hero, helpers, grade, vote } = proposal;
  if (proposal.free) return h("div.deeds", plainDeed("No, just do as I said", "It is free.", go));
  if (!helpers.includes(state.helper)) state.helper = null;
  const chance = state.helper ? proposal.helped : proposal.chance;
  const named = (name) => ({ value: name, label: name });
  const how = chance && `${grade === "standard" ? "" : `${grade.replace("_", " ")} `}${attributeName(chance.attribute)}`;
  const roll = h("span", h("b", chance ? `${hero} rolls ${how}` : `${hero} needs no roll`), chance && h("span.hint", chance.needs));
  const terms = [
    h("div", h("p.name", proposal.achieves), proposal.risks && h("p.hint", proposal.risks)),
    h("p.verdict", roll, odds(chance)),
    heroes.length > 1 && radios("Who tries?", state, "hero", heroes.map(named), { look: "pills" }),
    helpers.length > 0 && radios(`Who helps? That makes it ${proposal.helped.percent}.`, state, "helper", [{ value: null, label: "Nobody" }, ...helpers.map(named)], { look: "pills" }),
  ];
  if (chance?.dice > 0 && member(hero).real_dice && !vote && !pending) return h("div.stack", terms, facePicker(chance.dice, state, go));
  const label = vote ? "Put it to the party" : chance?.dice ? "Roll" : "Do it";
  const confirm = submit(label, { icon: vote ? "#users" : chance?.dice && "#dices", off: pending });
  return form(".stack", () => go(), terms, h("div.buttons.pinned", confirm));
}
