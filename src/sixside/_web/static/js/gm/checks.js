// Calling for a check, with each hero's chance shown first.

import { odds } from "../deeds.js";
import { h } from "../dom.js";
import { inquiry } from "../inquiry.js";
import { circumstances, seat, send, standingHeroes } from "../seat.js";
import { bind, capital, closeSheet, field, form, medal, openSheet, radios, select, submit } from "../ui.js";
import { theBook } from "./book.js";

const pills = (values) => values.map((value) => ({ value, label: capital(value.replace("_", " ")) }));

/** `given` holds whatever is known already: heroes, what, attribute, skill, and whether it `answers` an idea. */
export async function askCheck(given = {}) {
  const book = await theBook();
  const state = { heroes: standingHeroes(), answers: false, what: "", grade: "standard", edge: "none", bonus: "0", difficulty: "", damage: "0", effect: "", ...given };
  Object.assign(state, { attribute: given.attribute ?? "STR", skill: given.skill ?? "" });
  const asking = inquiry();

  const check = (heroes) => ({
    ...state,
    heroes,
    skill: state.skill || null,
    effect: state.effect || null,
    bonus: Number(state.bonus),
    damage: Number(state.damage),
    difficulty: state.difficulty === "" ? null : Number(state.difficulty),
  });

  const weighed = () => asking(`/games/${seat.game}/chances`, seat.token, { ...check(standingHeroes()), what: "" }, circumstances());
  const chosen = () => state.heroes.filter((name) => standingHeroes().includes(name));

  function heroOption(name) {
    const checked = state.heroes.includes(name);
    const chance = !weighed().problem && weighed().answer?.[name];
    const change = () => (state.heroes = checked ? state.heroes.filter((other) => other !== name) : [...state.heroes, name]);
    const { sheet } = seat.view.party.find((each) => each.sheet.name === name);
    return h("label.option", h("input", bind({ checked }, "checked", change)), medal(sheet), h("span.words", h("span.name", name), h("span.hint", chance?.needs)), odds(chance));
  }

  const pickSkill = () => (state.attribute = book.skills.find((skill) => skill.id === state.skill)?.attribute ?? state.attribute);
  const pickAttribute = () => (state.skill = "");
  const number = (name, min, max, placeholder) => h("input", { ...bind(state, name), type: "number", min, max, placeholder });
  const call = async () => (await send({ type: "AskCheck", ...check(chosen()) }), closeSheet());
  const render = () =>
    form(
      ".stack",
      call,
      field("What is it for?", h("input", { ...bind(state, "what"), maxlength: 200, placeholder: "Leap the chasm" })),
      h(
        "div.fields",
        radios("Attribute", state, "attribute", Object.entries(seat.view.wording.attributes).map(([value, label]) => ({ value, label })), { look: "pills", then: pickAttribute }),
        field("Skill", select(bind(state, "skill", pickSkill), [["", "None"], ...book.skills.map((skill) => [skill.id, `${skill.name} (${seat.view.wording.attributes[skill.attribute]})`])])),
      ),
      radios("Grade", state, "grade", pills(["easy", "standard", "hard", "very_hard"]), { look: "pills" }),
      h("fieldset", h("legend.label", "Who rolls?"), h("div.options.cards.pairs", standingHeroes().map(heroOption))),
      weighed().problem && h("p.warning", { role: "status" }, weighed().problem),
      h(
        "details",
        h("summary", `Advantage, ${book.on_a_table ? "difficulty" : "a bonus"}, and what failing costs`),
        h(
          "div.stack",
          radios("Edge", state, "edge", pills(["none", "advantage", "disadvantage"]), { look: "pills" }),
          h(
            "div.fields",
            field("Bonus", number("bonus", -5, 5)),
            book.on_a_table && field("Difficulty", number("difficulty", -10, 20, "The usual"), "It stacks with the grade."),
            field("Damage on a failure", number("damage", 0, 50)),
            field("Effect on a failure", select(bind(state, "effect"), [["", "None"], ...["poisoned", "paralysed", "rattled"].map((name) => [name, capital(name)])])),
          ),
        ),
      ),
      h("div.buttons.pinned", submit("Ask for the roll", { icon: "#dices", off: !chosen().length })),
    );
  openSheet("Ask for a check", render, "wide");
}
