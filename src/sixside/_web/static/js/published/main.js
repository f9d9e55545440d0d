// A published site: one page, whose address names the game that is open.
import { h, redraw, show } from "../dom.js";
import { site } from "../site.js";
import { button, closeSheet, icon, overlays } from "../ui.js";
import { startBackend } from "./backend.js";

const cover = document.getElementById("cover");
const folder = new URL(".", location.href).pathname;
// Games belong to the site's folder. itch.io gives each upload another, so there they belong to the adventure.
const name = `sixside ${location.hostname.endsWith(".itch.zone") ? document.body.dataset.name : folder}`;
const gameOpen = () => new URLSearchParams(location.search).get("game");
const draw = (page) => show(() => [page(), overlays()]);
const state = { backend: null, lasting: false, atTable: false };

function storage() {
  if (!state.backend.keeping) return "This browser is not keeping your games, so they will be gone when this page closes. Save yours as a file.";
  const file = "as a file, which the installed Sixside opens too.";
  return state.lasting ? `Every move is saved in this browser. You can also save a game ${file}` : `Every move is saved in this browser, but it has not promised to keep them. Save a game that matters ${file}`;
}

async function sit() {
  state.atTable = true;
  const [{ seat, sitDown }, { saveAsFile, tablePage }] = await Promise.all([import("../seat.js"), import("../table.js")]);
  site.notice = () => !state.backend.keeping && h("p.banner.alarm", icon("#triangle-alert"), "This browser is not keeping your game.", button("Save it as a file", saveAsFile, { look: "small" }));
  sitDown(gameOpen(), null);
  cover.hidden = true;
  draw(() => (seat.gone ? h("main.loading", h("p", { role: "status" }, seat.gone.message), h("a.button", { href: site.address("/") }, "Back to the start")) : tablePage()));
  state.lasting = await navigator.storage?.persist?.().catch(() => false);
}

async function open() {
  if (gameOpen()) return sit();
  draw(await (await import("./home.js")).publishedHome(storage));
}

site.published = true;
site.page = () => `${name} ${gameOpen()}`;
site.storage = storage;
site.address = (path) => path.replace(/^\/table\/(\d+)\??/, "?game=$1&").replace(/&$/, "").replace(/^\/$/, location.pathname);
// Going to a table keeps this page, so that Python need not start again. Coming back from one does not.
site.go = (path) => {
  history.pushState(null, "", site.address(path));
  dispatchEvent(new Event("leaving"));
  closeSheet();
  sit();
};
addEventListener("popstate", () => location.reload());
addEventListener("click", (event) => {
  const game = /^\?game=(\d+)$/.exec(event.target.closest("a")?.getAttribute("href"))?.[1];
  if (!game || state.atTable || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  site.go(`/table/${game}`);
});

const [bar, words] = [cover.querySelector("progress"), cover.querySelector("[role=status]")];
function progress(bytes) {
  bar.value = bytes / Number(document.body.dataset.download);
  if (bar.value < 1) return;
  bar.removeAttribute("value");
  words.textContent = "Setting the table…";
}

try {
  state.backend = await startBackend(name, progress);
  site.fetch = state.backend.fetch;
  await open();
  document.getElementById("waiting").remove();
  navigator.serviceWorker?.register("offline.js").catch(() => null);
  state.lasting ||= await navigator.storage?.persisted?.().catch(() => false);
  redraw();
} catch (error) {
  bar.remove();
  words.textContent = `It could not start. Check your connection and load the page again, or try a newer browser. (${error.message})`;
}
