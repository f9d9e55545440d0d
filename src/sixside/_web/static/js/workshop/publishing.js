// An adventure, and any that follow it, as a web site in a zip file.
import { download } from "../api.js";
import { h, redraw } from "../dom.js";
import { closeSheet, form, notify, openSheet, submit, toggle } from "../ui.js";

export function openPublishing(key, id, adventures) {
  const state = { chosen: [id], busy: false };
  async function publish() {
    state.busy = true;
    redraw();
    try {
      await download("/workshop/publish", key, `${id}-site.zip`, { adventures: state.chosen });
    } finally {
      state.busy = false;
    }
    closeSheet();
    notify("The site is in your downloads.");
  }

  function sequel(other) {
    const at = state.chosen.indexOf(other.id);
    const choose = (on) => Object.assign(state, { chosen: on ? [...state.chosen, other.id] : state.chosen.filter((each) => each !== other.id) });
    return toggle(at < 0 ? other.title : `${at + 1}. ${other.title}`, at >= 0, choose);
  }

  openSheet("Publish it as a web site", () =>
    form(
      ".stack",
      publish,
      h("p", "Anyone can then play it on a phone, with nothing to install. You get a zip file: upload it to itch.io as an HTML game, or unpack it on any web host."),
      h("p.warning", "The site holds all of the adventure's secrets, for anyone who digs."),
      h("details", h("summary", "Adventures to follow it, with the same heroes"), adventures.filter((each) => each.sound && each.id !== id).map(sequel)),
      state.busy && h("p.hint", { role: "status" }, "Making the site… The first time, this needs the internet and about a minute."),
      h("div.buttons", submit("Download the site", { icon: "#download", off: state.busy })),
    ),
  );
}
