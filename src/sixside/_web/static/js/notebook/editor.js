// The boxes in which a page is written.
import { h } from "../dom.js";
import { forecastCard } from "../forecast.js";
import { inquiry } from "../inquiry.js";
import { picture, pictureChooser, upload } from "../pictures.js";
import { squadEditor, squadsOf } from "../squads.js";
import { attempt, bind, button, field, select, toggle } from "../ui.js";
import { KINDS } from "./kinds.js";

export const NEW_ENEMY = { name: "Enemy", count: 1, dl: 4, hp: 4, damage: 1 };
const MARKDOWN = "You can use **bold**, *italics*, - lists, and [[The title of a page]].";

/** Gives a function that draws a fight's forecast for the party. */
export function forecaster({ base, token, table }) {
  const asking = inquiry();
  return ({ kind, title, squads }) => {
    const named = kind === "enemy" ? [{ ...squads[0], name: title }] : squads;
    return ["enemy", "encounter"].includes(kind) && squads.length > 0 && forecastCard(asking(`${base}/forecast?format=stream`, token, { squads: named }), table().heroes.length > 0 ? "For the party" : "For the ready-made heroes");
  };
}

/** Gives a function that draws it. `bestiary` is what an encounter can be made of. */
export function pageEditor(place, draft, bestiary) {
  const { writing } = draft;
  const choosing = { about: "" };
  const fight = { squads: writing.squads.map((squad) => ({ ...squad, own: !bestiary.some((enemy) => enemy.name === squad.name) })) };
  const forecast = forecaster(place);
  const tied = (name) => bind(writing, name, draft.changed);
  const change = (changes) => draft.changed(Object.assign(writing, changes));

  async function addPicture(file) {
    const { name } = await (await upload("POST", `${place.base}/pictures`, place.token, file)).json();
    change({ picture: name, picture_about: choosing.about });
  }

  function enemies() {
    if (writing.kind === "enemy" && fight.squads.length === 0) fight.squads = [{ ...NEW_ENEMY }];
    const squads = squadsOf(fight);
    if (JSON.stringify(squads) !== JSON.stringify(writing.squads)) change({ squads });
    const number = (label, name, min, max) => field(label, h("input", { ...bind(fight.squads[0], name), type: "number", min, max }));
    return [writing.kind === "enemy" ? h("div.fields", number("DL", "dl", 2, 6), number("HP", "hp", 1, 50), number("Damage", "damage", 1, 5)) : squadEditor(fight, bestiary), forecast(writing)];
  }

  function art() {
    if (!writing.picture) return h("details", h("summary", "Add a picture"), pictureChooser(choosing, addPicture));
    const remove = button("Remove the picture", () => change({ picture: "", picture_about: "" }), { look: "small", icon: "#trash-2" });
    return [picture({ name: writing.picture, about: writing.picture_about }, place), field("What the picture shows", h("input", { ...tied("picture_about"), maxlength: 300 }), "A screen reader says this in its place, or else the page's title."), h("div.chips", remove)];
  }

  const box = (label, name, rows, hint) => field(label, h("textarea", { ...tied(name), rows, maxlength: 20000 }), hint);
  const title = () => field("Title", h("input", { ...tied("title"), id: "page-title", maxlength: 80, onchange: () => attempt(draft.finish) }));
  const kinds = Object.entries(KINDS).flatMap(([kind, { name }]) => (kind === "recap" ? [] : [[kind, name]]));
  return () => {
    if (!place.gm) return [title(), box("Your note", "text", 8, MARKDOWN)];
    return [
      h("div.heading-fields", title(), writing.kind !== "recap" && field("Kind", select(tied("kind"), kinds))),
      box(KINDS[writing.kind].text, "text", 7, writing.kind === "table" ? "Such as 01–05, d66, or a plain list." : MARKDOWN),
      ["scene", "place"].includes(writing.kind) && toggle("It is dark here", writing.dark, (dark) => change({ dark })),
      writing.kind === "quest" && toggle("It is done", writing.done, (done) => change({ done })),
      ["enemy", "encounter"].includes(writing.kind) && enemies(),
      box("For your eyes only", "secret", 3),
      art(),
    ];
  };
}
