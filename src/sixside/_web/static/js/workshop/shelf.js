// The workshop's front: every adventure, and the ways to begin another.

import { ask } from "../api.js";
import { askForAdventureFile } from "../arriving.js";
import { h } from "../dom.js";
import { openGenerator } from "../generating.js";
import { door } from "../home.js";
import { bind, confirmThat, die, field, form, iconButton, keptDraft, openSheet, radios, submit, themeButton } from "../ui.js";
import { goToMade, openMade, requestId } from "../requests.js";

export const masthead = (...parts) => h("header", h("a.home", { href: "/", "aria-label": "Sixside's home page" }, die(6, "logo")), parts, themeButton());

const STARTS = [
  { value: true, label: "A blank page", about: "A first scene and an ending, for you to fill." },
  { value: false, label: "An example", about: "A short adventure with a roll, a puzzle and a fight." },
];

function askTitle(key, state) {
  async function begin() {
    const title = state.title.trim() || "My Adventure";
    const made = await ask("POST", "/adventures", key, { title, blank: state.blank, request_id: requestId(`new:${title}`) });
    state.made = true;
    openMade(`new:${title}`, made);
  }

  const input = () => h("input", { ...bind(state, "title"), autofocus: true, maxlength: 100, placeholder: "My Adventure" });
  openSheet("A new adventure", () => form(".stack", begin, field("Its title", input()), radios("Start from", state, "blank", STARTS), h("div.buttons", submit("Begin writing"))));
}

function askPackTitle(key) {
  const state = { title: "" };
  async function begin() {
    const title = state.title.trim() || "My Pack";
    const { id } = await ask("POST", "/workshop/packs", key, { title, request_id: requestId(`pack:${title}`) });
    goToMade(`pack:${title}`, `/packs/${encodeURIComponent(id)}`);
  }

  const input = () => h("input", { ...bind(state, "title"), autofocus: true, maxlength: 60, placeholder: "My Pack" });
  openSheet("A new pack", () => form(".stack", begin, field("Its title", input(), "It adds to the book. You start with one class and one enemy, to change or delete."), h("div.buttons", submit("Begin the pack"))));
}

export async function shelfPage(key) {
  let shop = await ask("GET", "/workshop", key);
  const refresh = async () => (shop = await ask("GET", "/workshop", key));
  const naming = keptDraft("new", { title: "", made: false, blank: true });
  if (naming.made) Object.assign(naming, { title: "", made: false });
  document.title = "Sixside's workshop";
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  function entry({ id, title, own, sound }, kind) {
    const [files, page] = kind === "packs" ? ["/workshop/packs", "/packs"] : ["/adventures", "/workshop"];
    const place = encodeURIComponent(id);
    // A file that has gone already, as it has if the first answer was lost, is nothing to complain of.
    async function remove() {
      const refusal = await ask("DELETE", `${files}/${place}`, key).catch((error) => error);
      await refresh();
      if (refusal && shop[kind].some((each) => each.id === id && each.own)) throw refusal;
    }

    return h(
      "li.save",
      { key: id },
      h("a", { href: `${page}/${place}` }, h("span.title", title), h("span.hint", sound ? id : "It has mistakes to mend.")),
      own && iconButton(`Remove ${title}`, "#trash-2", () => confirmThat(`Move ${title} to the "removed" folder?`, "Move it", remove)),
    );
  }

  const list = (heading, kind, own, hint) => {
    const found = shop[kind].filter((each) => each.own === own);
    return found.length > 0 && h("section", h("h2", heading), h("p.hint", hint), h("ul.saves", found.map((each) => entry(each, kind))));
  };
  return () =>
    h(
      "div.workshop.front",
      masthead(h("h1", "The workshop")),
      h(
        "main",
        h(
          "div.doors",
          door("#feather", "Write one", "Scenes on a map, in forms that check themselves.", () => askTitle(key, naming), "lit"),
          door("#dices", "Generate one", "A whole adventure from a seed, to play as it is or to edit.", () => openGenerator(key, refresh)),
          door("#folder-open", "Open an adventure", "A friend's file, or a story from Twine or in Markdown.", () => askForAdventureFile(key, refresh)),
          door("#wand-sparkles", "Make a pack", "Classes, powers and enemies of your own.", () => askPackTitle(key)),
        ),
        list("Yours", "adventures", true, `They are files in ${shop.folder}`),
        list("Your packs", "packs", true, "Pick one wherever you pick the rules."),
        list("Those that come with Sixside", "adventures", false, "Read how these are made, or copy one to change it."),
        list("Its packs", "packs", false, "Likewise."),
      ),
    );
}
