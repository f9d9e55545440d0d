// Calling for a check, with each hero's chance shown first.

import { odds } from "../deeds.js";
import { h } from "../dom.js";
import { post, seat, send } from "../seat.js";
import { bind, capital, closeSheet, field, form, medal, openSheet, radios, select, submit } from "../ui.js";
import { theBook } from "./book.js";

const pills = (values) => values.map((value) => ({ value, label: capital(value.replace("_", " ")) }));

/** `given` holds whatever is known already: heroes, what, attribute, skill. */
export async function askCheck(given = {}) {
  const book = await theBook();
  const standing = () => (seat.view.fight?.order.filter((each) => !each.enemy) ?? seat.view.party.map((each) => each.sheet)).filter((each) => each.hp).map((each) => each.name);
  const state = { heroes: standing(), what: "", grade: "standard", edge: "none", bonus: "0", difficulty: "", damage: "0", effect: "", ...given };
  Object.assign(state, { attribute: given.attribute ?? "STR", skill: given.skill ?? "" });
  let chances = {};
  let latest;

  const check = (heroes) => ({
    ...state,
    heroes,
    skill: state.skill || null,
    effect: state.effect || null,
    bonus: Number(state.bonus),
    damage: Number(state.damage),
    difficulty: state.difficulty === "" ? null : Number(state.difficulty),
  });

  async function weigh() {
    const asked = (latest = check(standing()));
    const answer = await post("/chances", asked);
    if (asked === latest) chances = answer;
  }

  function heroOption(name) {
    const checked = state.heroes.includes(name);
    const change = () => (state.heroes = checked ? state.heroes.filter((other) => other !== name) : [...state.heroes, name]);
    const { hero_class } = seat.view.party.find((each) => each.sheet.name === name).sheet;
    return h("label.option", h("input", bind({ checked }, "checked", change)), medal(hero_class), h("span.words", h("span.name", name), h("span.hint", chances[name]?.needs)), odds(chances[name]));
  }

  const pickSkill = () => ((state.attribute = book.skills.find((skill) => skill.id === state.skill)?.attribute ?? state.attribute), weigh());
  const pickAttribute = () => ((state.skill = ""), weigh());
  const number = (name, min, max, placeholder) => h("input", { ...bind(state, name, weigh), type: "number", min, max, placeholder });
  const call = async () => (await send({ type: "AskCheck", ...check(state.heroes) }), closeSheet());
  await weigh();
  const render = () =>
    form(
      ".stack",
      call,
      field("What is it for?", h("input", { ...bind(state, "what"), maxlength: 200, placeholder: "Leap the chasm" })),
      h(
        "div.fields",
        radios("Attribute", state, "attribute", pills(["STR", "AGI", "INT", "CHA"]), { look: "pills", then: pickAttribute }),
        field("Skill", select(bind(state, "skill", pickSkill), [["", "None"], ...book.skills.map((skill) => [skill.id, `${skill.name} (${skill.attribute})`])])),
      ),
      radios("Grade", state, "grade", pills(["easy", "standard", "hard", "very_hard"]), { look: "pills", then: weigh }),
      h("fieldset", h("legend.label", "Who rolls?"), h("div.options.cards.pairs", standing().map(heroOption))),
      h(
        "details",
        h("summary", `Advantage, ${book.on_a_table ? "difficulty" : "a bonus"}, and what failing costs`),
        h(
          "div.stack",
          radios("Edge", state, "edge", pills(["none", "advantage", "disadvantage"]), { look: "pills", then: weigh }),
          h(
            "div.fields",
            field("Bonus", number("bonus", -5, 5)),
            book.on_a_table && field("Difficulty", number("difficulty", -10, 20, "The usual"), "It stacks with the grade."),
            field("Damage on a failure", number("damage", 0, 50)),
            field("Effect on a failure", select(bind(state, "effect", weigh), [["", "None"], ...["poisoned", "paralysed", "rattled"].map((name) => [name, capital(name)])])),
          ),
        ),
      ),
      h("div.buttons.pinned", submit("Ask for the roll", { icon: "#dices", off: !state.heroes.length })),
    );
  openSheet("Ask for a check", render, "wide");
}
