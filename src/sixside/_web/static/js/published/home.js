// A published site's front page, under its cover.
import { ask } from "../api.js";
import { h } from "../dom.js";
import { savedGames } from "../keeping.js";
import { carryOn, playNow } from "../setup.js";
import { button, icon, themeButton } from "../ui.js";

/** `storage` gives a sentence about how safe the games are. */
export async function publishedHome(storage) {
  const paths = ["/catalogue", "/roster", "/games", "/sequel"];
  const [catalogue, roster, games, sequel] = await Promise.all(paths.map((path) => ask("GET", path)));
  const stock = { catalogue, roster };
  async function restock() {
    [stock.catalogue, stock.roster] = await Promise.all(paths.slice(0, 2).map((path) => ask("GET", path)));
  }
  const saves = savedGames(null, games, [], restock);
  const going = games[0]?.victory === null && games[0];
  const next = sequel && catalogue.adventures.length > 1 && catalogue.adventures.find(({ id }) => id === sequel.adventure);
  const play = () => playNow(null, stock.catalogue, stock.roster, carryOn(catalogue, sequel));
  return () =>
    h(
      "div.front.published",
      h("div.corner", themeButton()),
      h(
        "main",
        h("div.buttons.beginning", going && h("a.button.primary.big", { href: `?game=${going.id}` }, icon("#play"), "Carry on"), button(going ? "Begin another" : next ? `Play ${next.title}` : "Play", play, { look: going ? "big" : "primary big", icon: !going && "#play" })),
        h("p.footnote", "Play alone, or pick a hero each and pass this round. The computer is your Game Master."),
        saves(),
        h("p.footnote", storage()),
        h("p.footnote", "Made with Sixside. ", h("a", { href: "licences.txt", target: "_blank" }, "Licences")),
      ),
    );
}
