// What stands beside an adventure: its problems, its map and its fights.

import { h, onDrawn } from "../dom.js";
import { forecastCard, working } from "../forecast.js";
import { bind, button, field, icon, select } from "../ui.js";

const SIZES = ["One hero", "Two heroes", "Three heroes", "Four heroes", "Five heroes", "Six heroes"];
const LINE_HEIGHT = 15;

export const partyFields = (state, sized = true) =>
  h(
    "div.fields.small",
    sized && field("Party", select(bind(state, "size"), SIZES.map((label, at) => [String(at + 1), label]))),
    field("Rules", select(bind(state, "rules"), [["d6", "One die"], ["2d6", "Two dice"]])),
    field("Fights", select(bind(state, "plans"), [["on", "Enemy plans"], ["off", "By the book"]])),
  );

export function problemsPane(findings, searching, allWell, jump) {
  const problem = ({ kind, line, place, where, said, steps = [] }) =>
    h(
      "li.problem",
      { class: kind },
      h("button", { type: "button", onclick: () => jump({ line, place }) }, icon(kind === "error" ? "#circle-x" : "#triangle-alert"), h("span", h("b", `${where}. `), said)),
      steps.length > 0 && h("details", h("summary", "The steps that lead there"), h("ol", steps.map((step) => h("li", step)))),
    );
  const clean = h("p.clean", icon("#circle-check"), allWell);
  return [h("ul.problems", findings.map(problem)), searching ? h("p.hint", searching) : !findings.length && clean];
}

// A large map is too slow to make afresh at every letter that is typed beside it.
let drawn = {};

/** `troubles` counts each scene's findings. `paint` gives each a look and a note, from a playtest. */
export function mapPane({ map, scenes }, here, troubles, pick, paint) {
  if (!map) return h("p.hint", "There is no map yet.");
  const state = JSON.stringify([here, ...troubles]);
  if (drawn.map === map && drawn.paint === paint && drawn.state === state) return drawn.nodes;
  const arrow = ({ d, both_ways, setback }) => h("path.way", { d, class: setback && "setback", "marker-end": "url(#way-tip)", "marker-start": both_ways ? "url(#way-tip)" : null });

  function box({ id, lines, x, y, width, height, kinds }) {
    const [scene, painted, count] = [scenes.find((each) => each.id === id), paint?.get(id), !paint && troubles.get(id)];
    const open = (event) => (event.preventDefault(), pick(scene));
    const first = (height + 21 - LINE_HEIGHT * (lines.length - 1)) / 2;
    const label = [scene.title, ...kinds, painted?.note, count && `${count} to mend`].filter(Boolean).join(", ");
    return h(
      "a.place",
      { key: id, href: "#", onclick: open, "aria-label": label, "aria-current": id === here && !paint ? "location" : null, class: [...kinds.map((kind) => `is-${kind}`), count && "troubled", painted?.look], "--share": painted?.share ?? 1 },
      h(
        "g",
        { transform: `translate(${x} ${y})` },
        h("rect", { width, height, rx: 7 }),
        h("text.features", { x: width / 2, y: 13 }, painted?.note ?? kinds.slice(0, 3).join(" · ")),
        lines.map((row, at) => h("text", { x: width / 2, y: first + at * LINE_HEIGHT }, row)),
        count > 0 && h("g.count", h("circle", { cx: width - 4, cy: 2, r: 8.5 }), h("text", { x: width - 4, y: 6 }, count)),
      ),
    );
  }

  const tip = h("marker", { id: "way-tip", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 7, markerHeight: 7, markerUnits: "userSpaceOnUse", orient: "auto-start-reverse" }, h("path", { d: "M0 0L8 4L0 8z" }));
  const svg = h("svg.scene-map", { viewBox: `0 0 ${map.width} ${map.height}`, width: map.width, "--width": map.width, role: "group", "aria-label": "A map of the scenes" }, h("defs", tip), map.arrows.map(arrow), map.boxes.map(box));
  drawn = { map, paint, state, nodes: [h("div.map-frame", svg), map.arrows.some(({ setback }) => setback) && h("p.hint", "A dashed way is taken after losing or fleeing a fight, or when a clock fills.")] };
  return drawn.nodes;
}

// The map follows the scene that is open.
let followed = null;
onDrawn(() => {
  const here = document.querySelector(".place[aria-current]");
  if (here !== followed) here?.scrollIntoView({ block: "nearest", inline: "nearest" });
  followed = here;
});

export function fightsPane({ scenes, level }, asked, state, pick) {
  function card({ scene: id, enemies, forecast }) {
    const scene = scenes.find((each) => each.id === id);
    if (!scene) return null;
    const verdict = forecast ? [h("p.hint", enemies.join(", ")), forecastCard({ answer: forecast, pending: asked.pending })] : h("p.hint", "This party would meet no enemies here.");
    return h("li.card", { key: id }, h("div.between", h("h2", scene.title), button("Go to it", () => pick(scene), { look: "small", "aria-label": `Go to ${scene.title}` })), verdict);
  }

  if (!asked) return h("p.hint", "Fights are forecast once the text can be read.");
  const cards = asked.answer?.length ? h("ul.stack", asked.answer.map(card)) : h("p.hint", asked.answer ? "There are no fights yet." : working());
  return [partyFields(state), h("p.hint", `Ready-made heroes of level ${level}, unhurt. A playtest carries wounds from fight to fight.`), asked.problem ? h("p.warning", asked.problem) : cards];
}
