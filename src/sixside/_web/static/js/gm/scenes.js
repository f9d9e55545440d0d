// Moving the story: a jump to a written scene, a scene made up, or the end.

import { h } from "../dom.js";
import { seat, send } from "../seat.js";
import { bind, button, closeSheet, field, form, keptDraft, listing, openSheet, radios, submit, toggle } from "../ui.js";
import { brief, secrets, theBook } from "./book.js";

const sending = (command) => async () => (await send(command()), closeSheet());

export async function jump() {
  const { scenes } = await theBook();
  const state = { find: "" };
  const scene = (page) =>
    h(
      "details.drawer",
      { key: page.id },
      h("summary", page.title, seat.view.gm.visited.includes(page.id) && h("span.tag", "visited")),
      h(
        "div.stack",
        page.text.map((text) => h("p.blurb", text)),
        secrets(page),
        h("div", [...page.parts, ...page.choices].map(brief)),
        h("div", button(`Go to ${page.title}`, sending(() => ({ type: "Jump", scene: page.id })), { look: "primary" })),
      ),
    );
  const found = (page) => `${page.title} ${page.text} ${page.notes}`.toLowerCase().includes(state.find.toLowerCase());
  openSheet("Jump to a scene", () => seat.view.gm && h("div.stack", field("Find", h("input", { ...bind(state, "find"), type: "search" })), h("div", scenes.filter(found).map(scene))), "wide");
}

const NO_SCENE = { title: "", text: "", dark: false };
const made = keptDraft("scene", NO_SCENE);

export function makeScene() {
  const begin = async () => {
    await sending(() => ({ type: "MakeScene", ...made }))();
    Object.assign(made, NO_SCENE);
  };
  openSheet("A scene of your own", () =>
    form(
      ".stack",
      begin,
      field("Title", h("input", { ...bind(made, "title"), required: true, maxlength: 80, autofocus: true })),
      field("What they find there", h("textarea", { ...bind(made, "text"), rows: 5, maxlength: 4000 }), "Ten minutes pass, and every spell gets a fresh try."),
      toggle("It is dark", made.dark, (dark) => (made.dark = dark)),
      h("div.buttons", submit("Take them there")),
    ),
  );
}

export function conclude() {
  const state = keptDraft("ending", { title: "", victory: true });
  const waiting = ({ asked = [], proposals = [] }) => [...asked.map((hero) => `${hero}'s roll`), ...proposals.map(({ hero }) => `${hero}'s idea`)];
  const warning = (left) => left.length > 0 && h("p.warning", `Still waiting: ${listing(left)}. Ending now calls ${left.length > 1 ? "them" : "it"} off.`);
  openSheet("End the adventure", () =>
    form(
      ".stack",
      sending(() => ({ type: "Conclude", ...state })),
      field("A title for the ending", h("input", { ...bind(state, "title"), required: true, maxlength: 80, autofocus: true })),
      radios("How did it go?", state, "victory", [{ value: true, label: "A victory" }, { value: false, label: "A defeat" }], { look: "pills" }),
      warning(waiting(seat.view.gm ?? {})),
      h("p.hint", "The heroes rest, and go to your roster with their levels and loot."),
      h("div.buttons", submit("The end")),
    ),
  );
}
