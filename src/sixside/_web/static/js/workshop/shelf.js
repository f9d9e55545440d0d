// The workshop's front: every adventure, and the ways to begin another.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { openGenerator } from "../generating.js";
import { door } from "../home.js";
import { bind, confirmThat, die, field, form, iconButton, keptDraft, openSheet, submit, themeButton } from "../ui.js";
import { openMade, requestId } from "../requests.js";

export const masthead = (...parts) => h("header", h("a.home", { href: "/", "aria-label": "Sixside's home page" }, die(6, "logo")), parts, themeButton());

function askTitle(key, state) {
  async function begin() {
    const title = state.title.trim() || "My Adventure";
    const made = await ask("POST", "/adventures", key, { title, request_id: requestId(`new:${title}`) });
    state.made = true;
    openMade(`new:${title}`, made);
  }

  const input = () => h("input", { ...bind(state, "title"), autofocus: true, maxlength: 100, placeholder: "My Adventure" });
  openSheet("A new adventure", () => form(".stack", begin, field("Its title", input(), "You start with a short adventure that already plays."), h("div.buttons", submit("Begin writing"))));
}

export async function shelfPage(key) {
  let shop = await ask("GET", "/workshop", key);
  const refresh = async () => (shop = await ask("GET", "/workshop", key));
  const naming = keptDraft("new", { title: "", made: false });
  if (naming.made) Object.assign(naming, { title: "", made: false });
  document.title = "Sixside's workshop";
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  function entry({ id, title, own, sound }) {
    const place = encodeURIComponent(id);
    // A file that has gone already, as it has if the first answer was lost, is nothing to complain of.
    async function remove() {
      const refusal = await ask("DELETE", `/adventures/${place}`, key).catch((error) => error);
      await refresh();
      if (refusal && shop.adventures.some((each) => each.id === id && each.own)) throw refusal;
    }

    return h(
      "li.save",
      { key: id },
      h("a", { href: `/workshop/${place}` }, h("span.title", title), h("span.hint", sound ? id : "It has mistakes to mend.")),
      own && iconButton(`Remove ${title}`, "#trash-2", () => confirmThat(`Move ${title} to the "removed" folder?`, "Move it", remove)),
    );
  }

  const list = (heading, own, hint) => {
    const found = shop.adventures.filter((each) => each.own === own);
    return found.length > 0 && h("section", h("h2", heading), h("p.hint", hint), h("ul.saves", found.map(entry)));
  };
  return () =>
    h(
      "div.workshop.front",
      masthead(h("h1", "The workshop")),
      h(
        "main",
        h(
          "div.doors",
          door("#feather", "Write one", "Start from a short adventure that plays, and make it yours.", () => askTitle(key, naming), "lit"),
          door("#dices", "Generate one", "A whole adventure from a seed, to play as it is or to edit.", () => openGenerator(key, refresh)),
        ),
        list("Yours", true, `They are files in ${shop.folder}`),
        list("The campaign", false, "Read how these are made, or copy one to change it."),
      ),
    );
}
