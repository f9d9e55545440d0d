// The home page's saved games, and the ways to move them and keep them safe.

import { PATIENT, Refusal, ask, download, request } from "./api.js";
import { h, redraw } from "./dom.js";
import { answered, requestId } from "./requests.js";
import { attempt, button, confirmThat, iconButton, listing, notify } from "./ui.js";

// The server's limit. A browser may take a refusal that comes in mid-upload for a dropped connection.
const MAX_GAME_BYTES = 20_000_000;

export function savedGames(key, games) {
  let working = false;

  function savedGame(game) {
    const name = `${game.title}, game ${game.id}`;
    const remove = async () => {
      await ask("DELETE", `/games/${game.id}`, key);
      games = games.filter((other) => other !== game);
    };
    const state = game.victory === null ? game.scene : `${game.victory ? "Victory" : "Defeat"}: ${game.scene}`;
    const when = new Date(game.played * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return h(
      "li.save",
      { key: game.id },
      h("a", { href: `/table/${game.id}` }, h("span.title", game.title), h("span", state), h("span.hint", [listing(game.heroes), `${game.rules} rules`, when].filter(Boolean).join(" · "))),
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

  async function takeIn(input) {
    const [file] = input.files;
    // The same file can then be chosen again.
    input.value = "";
    if (!file) return;
    const backup = file.name.endsWith(".zip") ? " If it is a backup, stop Sixside and run: sixside restore FILE" : "";
    if (file.size > MAX_GAME_BYTES) throw new Refusal("too_large", `${file.name} is too large: a game can be 20 MB at most.${backup}`);
    const what = `import:${[file.name, file.size, file.lastModified]}`;
    const { game } = await (await request("POST", `/imports?request_id=${requestId(what)}`, key, { body: file, signal: PATIENT })).json();
    answered(what);
    games = await ask("GET", "/games", key);
    notify(`Imported as game ${game}. It is first in the list.`);
  }

  async function backUp() {
    await download("/backup", key, `sixside-${new Date().toLocaleDateString("sv")}.zip`);
    notify("The backup is in your downloads. It holds every secret, so keep it to yourself.");
  }

  const chooser = () => h("input", { id: "import", type: "file", accept: ".json", hidden: true, onchange: ({ target }) => attempt(() => patiently(() => takeIn(target))) });
  const tool = (label, name, action) => button(label, action, { look: "small", icon: name, off: working });
  return () =>
    h(
      "section.keeping",
      games.length > 0 && [h("h2", "Continue a game"), h("ul.saves", games.map(savedGame))],
      h("div.chips", tool("Import a game", "#upload", () => document.getElementById("import").click()), tool("Back up everything", "#archive", () => patiently(backUp)), chooser()),
    );
}
