// The home page's saved games, and the ways to move them and keep them safe.

import { PATIENT, Refusal, ask, download, request } from "./api.js";
import { h, redraw } from "./dom.js";
import { fileButton } from "./pictures.js";
import { answered, goToMade, requestId } from "./requests.js";
import { openRoster } from "./roster.js";
import { site } from "./site.js";
import { button, confirmThat, iconButton, listing, notify } from "./ui.js";

/** Where a saved game stands. */
export function stateOf({ victory, left_off, scene }) {
  if (victory === null) return scene;
  return left_off ? `Left off at ${scene}` : `${victory ? "Victory" : "Defeat"}: ${scene}`;
}

// The server's limit. A browser may take a refusal that comes in mid-upload for a dropped connection.
const MAX_GAME_BYTES = 200_000_000;
const MAX_CAMPAIGN_BYTES = 500_000_000;

export function savedGames(key, games, campaigns, restock) {
  let working = false;

  function savedGame(game) {
    const name = `${game.title}, game ${game.id}`;
    const remove = async () => {
      await ask("DELETE", `/games/${game.id}`, key);
      games = games.filter((other) => other !== game);
    };
    const when = new Date(game.played * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return h(
      "li.save",
      { key: game.id },
      h("a", { href: site.address(`/table/${game.id}`) }, h("span.title", game.title), h("span", stateOf(game)), h("span.hint", [listing(game.heroes), `${game.rules} rules`, when].filter(Boolean).join(" · "))),
      iconButton(`Export ${name}`, "#download", () => download(`/games/${game.id}/export`, key, `sixside-game-${game.id}.json`)),
      iconButton(`Delete ${name}`, "#trash-2", () => confirmThat(`Delete ${name} for good?`, "Delete it", remove)),
    );
  }

  async function patiently(work) {
    working = true;
    redraw();
    try {
      await work();
    } finally {
      working = false;
    }
  }

  async function takeIn(file) {
    const zipped = file.name.endsWith(".zip") && !site.published;
    if (/^(image|audio|video)\//.test(file.type)) throw new Refusal("bad_input", `${file.name} is not a game or a campaign. Those end in .json and .zip.`);
    const [most, limit] = zipped ? [MAX_CAMPAIGN_BYTES, "a campaign can be 500 MB"] : [MAX_GAME_BYTES, "a game can be 200 MB"];
    if (file.size > most) throw new Refusal("too_large", `${file.name} is too large: ${limit} at most.`);
    const what = `import:${[file.name, file.size, file.lastModified]}`;
    const { game, id } = await (await request("POST", `${zipped ? "/campaigns" : ""}/imports?request_id=${requestId(what)}`, key, { body: file, signal: PATIENT })).json();
    if (zipped) return goToMade(what, `/campaign/${id}`);
    answered(what);
    games = await ask("GET", "/games", key);
    notify(`Imported as game ${game}. It is first in the list.`);
  }

  async function backUp() {
    await download("/backup", key, `sixside-${new Date().toLocaleDateString("sv")}.zip`);
    notify("The backup is in your downloads. It holds every secret, so keep it to yourself.");
  }

  function restore(file) {
    async function goBack() {
      const { set_aside } = await (await request("PUT", "/backup", key, { body: file, signal: PATIENT })).json();
      sessionStorage.setItem("restored", `Restored. What you had before is in ${set_aside}.`);
      location.reload();
    }
    confirmThat(`Go back to ${file.name}?`, "Restore it", () => patiently(goBack), "Everything that you have now is set aside in a folder, and nothing is deleted. Any table in play stops.");
  }

  if (sessionStorage.getItem("restored")) notify(sessionStorage.getItem("restored"));
  sessionStorage.removeItem("restored");
  const campaign = ({ id, name }) => h("li.save", { key: id }, h("a", { href: `/campaign/${id}` }, h("span.title", name)));
  const tool = (label, name, action) => button(label, action, { look: "small", icon: name, off: working });
  return () =>
    h(
      "section.keeping",
      campaigns.length > 1 && [h("h2", "Other campaigns"), h("ul.saves", campaigns.slice(1).map(campaign))],
      games.length > 0 && [h("h2", "Continue a game"), h("ul.saves", games.map(savedGame))],
      h(
        "div.chips",
        tool("Your heroes", "#users", () => openRoster(key, restock)),
        fileButton(site.published ? "Open a saved game" : "Import a game or campaign", "import", site.published ? ".json" : ".json,.zip", (file) => patiently(() => takeIn(file)), { off: working }),
        !site.published && tool("Back up everything", "#archive", () => patiently(backUp)),
        !site.published && fileButton("Restore a backup", "restore", ".zip", restore, { icon: "#archive-restore", off: working }),
      ),
    );
}
