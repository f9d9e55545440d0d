// Making a hero, and taking a level. Neither form can make an illegal one.

import { h, onDrawn } from "./dom.js";
import { inquiry } from "./inquiry.js";
import { attributeName, get, member, post, seat, send } from "./seat.js";
import { companionFor } from "./setup.js";
import { site } from "./site.js";
import { FACES, attempt, bind, button, closeSheet, die, field, form, icon, keptDraft, medal, notes, openSheet, radios, stepButton, submit } from "./ui.js";

const talentOption = (talent) => ({ value: talent.name, label: talent.name, about: talent.about });
// Kept while the dialog is shut, and through a reload, so that a slip of the thumb loses nothing.
const draft = keptDraft("hero", { hero: null, open: false });
// Play now sends a player here to make a hero and begin, alone or with a companion.
const solo = new URLSearchParams(location.search).get("solo");
let reopen = draft.open || solo !== null;
const advising = inquiry();

export async function makeHero() {
  const making = await get("/hero-making");
  const state = (draft.hero ??= { name: "", hero_class: making.classes[0].name, warnings: [] });
  const calling = () => making.classes.find((each) => each.name === state.hero_class);
  const left = () => making.points - state.spread.reduce((sum, rating) => sum + rating);

  async function warn() {
    const { hero_class, spread, talent } = state;
    const asked = (state.asked = { hero_class, spread, talent, alone: seat.view.party.length === 0 && solo !== "companion" });
    const warnings = left() ? [] : await post("/hero-making", asked);
    if (state.asked === asked) state.warnings = warnings;
  }

  function advice() {
    const { hero_class, spread, talent } = state;
    const { answer } = left() || site.published ? {} : advising(`/games/${seat.game}/hero-advice`, seat.token, { hero_class, spread, talent });
    return answer && h("aside.tip", { "aria-label": "From the odds lab" }, icon("#flask-conical"), h("div", answer.map((tip) => h("p", tip))));
  }

  function chooseClass() {
    Object.assign(state, { spread: [...calling().spread], talent: calling().talents[0].name });
    return warn();
  }

  function attribute([key, about], at) {
    const [name, rating] = [attributeName(key), state.spread[at]];
    const step = (by) => () => ((state.spread[at] += by), warn());
    return h(
      "div.stepper",
      { role: "group", "aria-label": name },
      h("span.words", h("span.name", name), h("span.hint", about)),
      stepButton(`Lower ${name}`, "#minus", step(-1), rating === 1),
      h("output", die(FACES[rating - 1]), h("span.unseen", `${name} ${rating}`)),
      stepButton(`Raise ${name}`, "#plus", step(1), rating === making.most || !left()),
    );
  }

  async function join() {
    const { name, hero_class, spread, talent } = state;
    await send({ type: "MakeHero", name, hero_class, spread, talent });
    draft.hero = null;
    closeSheet();
    await beginIfSolo(name, calling());
  }

  if (!state.spread) await chooseClass();
  const classes = making.classes.map((each) => ({ value: each.name, label: each.name, about: each.about, art: medal(each) }));
  const render = () =>
    form(
      ".stack.builder",
      join,
      field("Name", h("input", { ...bind(state, "name"), maxlength: making.longest_name, required: true, autofocus: true })),
      radios("Class", state, "hero_class", classes, { look: "cards pairs", then: chooseClass }),
      h(
        "fieldset",
        h("legend.label", "Attributes"),
        h("p.hint", { role: "status" }, left() ? `${left()} more to place.` : `All ${making.points} points are placed. Lower one to raise another. Higher is better.`),
        Object.entries(making.attributes).map(attribute),
      ),
      h("div.stack", { role: "status" }, state.warnings.map((warning) => h("p.warning", warning))),
      calling().innate.length > 0 && h("div", h("p.label", `Every ${state.hero_class} has`), notes(calling().innate)),
      radios(`First ${calling().talent_word}`, state, "talent", calling().talents.map(talentOption), { then: warn }),
      advice(),
      h("div.buttons.pinned", submit(left() ? `Place ${left()} more` : "Join the party", { off: left() > 0 })),
    );
  openSheet("Make a hero", render, "wide");
}

export async function beginIfSolo(name, calling) {
  if (solo === null || seat.view.phase !== "gathering") return;
  const companion = solo === "companion" && companionFor(name.trim(), calling, seat.view.picks);
  if (companion) await send({ type: "PickHero", name: companion, bot: true });
  await send({ type: "Begin" });
  history.replaceState(null, "", site.address(`/table/${seat.game}`));
}

onDrawn(() => {
  if (!seat.view) return;
  if (reopen && (draft.open || !seat.view.party.length)) attempt(makeHero);
  reopen = false;
  draft.open = Boolean(document.querySelector(".builder"));
});

function takeLevel(hero) {
  const state = {};
  openSheet(`${hero} reaches level ${member(hero).sheet.level + 1}`, () => {
    const level = seat.view.levels.find((each) => each.hero === hero);
    if (!level) return null;
    const { attributes, attacks_with } = member(hero).sheet;
    const gain = (gains, option) => ({ ...option, value: JSON.stringify(gains) });
    const raises = level.attributes.map((name) => gain({ attribute: name }, { label: `${attributeName(name)} ${attributes[name]} → ${attributes[name] + 1}`, about: name === attacks_with && "You attack with this" }));
    const talents = level.talents.map((talent) => gain({ talent: talent.name }, talentOption(talent)));
    const learnings = [...talents, ...Object.entries(level.skills).map(([skill, note]) => gain({ skill }, talentOption(note)))];
    const health = level.hp ? [gain({ hp: true }, { label: `${level.hp} more HP` })] : [];
    const kinds = level.choose_one ? [["Choose one", [...health, ...raises, ...learnings]]] : [["Raise an attribute", raises], ["Learn something", learnings]];
    const questions = kinds.filter(([, options]) => options.length > 0);
    const gains = () => Object.assign({ hp: !level.choose_one && level.hp > 0 }, ...questions.map(([legend]) => JSON.parse(state[legend])));
    return form(
      ".stack",
      async () => (await send({ type: "LevelUp", hero, gains: gains() }), closeSheet()),
      !level.choose_one && level.hp > 0 && h("p", `${hero} gains ${level.hp} HP, and more besides.`),
      questions.map(([legend, options]) => radios(legend, state, legend, options, { look: "cards pairs" })),
      h("div.buttons.pinned", submit("Take the level", { off: !questions.every(([legend]) => state[legend]) })),
    );
  }, "wide");
}

export const levelButtons = () =>
  seat.view.levels.map(({ hero }) => button(`Level up ${hero}`, () => takeLevel(hero), { look: "primary gold", icon: "#star", key: hero }));
