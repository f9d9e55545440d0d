// The host's saved heroes, and their files.
import { ask, download, request } from "./api.js";
import { h } from "./dom.js";
import { fileButton } from "./pictures.js";
import { confirmThat, fullName, iconButton, medal, notify, openSheet } from "./ui.js";

/** `changed` is called after a hero has come or gone. */
export async function openRoster(key, changed) {
  let heroes;
  async function reload() {
    heroes = await ask("GET", "/roster", key);
    await changed();
  }
  async function takeIn(file) {
    const { name } = await (await request("POST", "/roster", key, { body: file })).json();
    await reload();
    notify(`${name} is in your roster.`);
  }
  function entry(hero) {
    const path = `/roster/${encodeURIComponent(hero.name)}`;
    const remove = () => ask("DELETE", path, key).then(reload);
    return h(
      "li.pick",
      { key: hero.name },
      medal(hero),
      h("span.words", h("span.name", fullName(hero)), h("span.hint", [`Level ${hero.level}`, `${hero.max_hp} HP`, ...hero.items.map((item) => item.name)].join(" · "))),
      iconButton(`Export ${hero.name}`, "#download", () => download(path, key, `${hero.name}.json`)),
      iconButton(`Delete ${hero.name}`, "#trash-2", () => confirmThat(`Delete ${hero.name} for good?`, "Delete", remove, "Games that they are in keep their own copy.")),
    );
  }
  await reload();
  const list = () => (heroes.length > 0 ? h("ul.picks", heroes.map(entry)) : h("p", "Heroes are kept here when they finish an adventure."));
  openSheet("Your heroes", () => h("div.stack", list(), h("div.chips", fileButton("Import a hero", "hero-file", ".json", takeIn))));
}
