// What stands beside the text: its problems, its map and its fights.

import { h } from "../dom.js";
import { forecastCard, working } from "../forecast.js";
import { bind, button, field, icon, select } from "../ui.js";

const SIZES = ["One hero", "Two heroes", "Three heroes", "Four heroes", "Five heroes", "Six heroes"];
const LINE_HEIGHT = 15;

export const partyFields = (state) =>
  h(
    "div.row",
    field("Party", select(bind(state, "size"), SIZES.map((label, at) => [String(at + 1), label]))),
    field("Rules", select(bind(state, "rules"), [["d6", "One die"], ["2d6", "Two dice"]])),
    field("Fights", select(bind(state, "plans"), [["on", "Enemy plans"], ["off", "By the book"]])),
  );

export function problemsPane(findings, searching, jump) {
  const problem = ({ kind, line, message, steps = [] }) =>
    h(
      "li.problem",
      { class: kind },
      h("button", { type: "button", onclick: () => jump(line) }, icon(kind === "error" ? "#circle-x" : "#triangle-alert"), h("span", h("b", `Line ${line}. `), message)),
      steps.length > 0 && h("details", h("summary", "The steps that lead there"), h("ol", steps.map((step) => h("li", step)))),
    );
  const clean = h("p.clean", icon("#circle-check"), "No problems. Every scene can be reached, and every party can reach an ending.");
  return [h("ul.problems", findings.map(problem)), searching ? h("p.hint", "Searching the ways it can be played…") : !findings.length && clean];
}

export function mapPane({ map, scenes }, here, troubled, jump) {
  if (!map) return h("p.hint", "The map is drawn once the text can be read.");
  const arrow = ({ d, both_ways, setback }) => h("path.way", { d, class: setback && "setback", "marker-end": "url(#way-tip)", "marker-start": both_ways ? "url(#way-tip)" : null });

  function box({ id, lines, x, y, width, height, kinds }) {
    const scene = scenes.find((each) => each.id === id);
    const open = (event) => (event.preventDefault(), jump(scene.line));
    const first = (height + 21 - LINE_HEIGHT * (lines.length - 1)) / 2;
    return h(
      "a.place",
      { key: id, href: "#", onclick: open, "aria-label": [scene.title, ...kinds].join(", "), "aria-current": id === here ? "location" : null, class: [...kinds.map((kind) => `is-${kind}`), troubled.has(id) && "troubled"] },
      h(
        "g",
        { transform: `translate(${x} ${y})` },
        h("rect", { width, height, rx: 7 }),
        h("text.features", { x: width / 2, y: 13 }, kinds.slice(0, 3).join(" · ")),
        lines.map((row, at) => h("text", { x: width / 2, y: first + at * LINE_HEIGHT }, row)),
      ),
    );
  }

  const tip = h("marker", { id: "way-tip", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 7, markerHeight: 7, markerUnits: "userSpaceOnUse", orient: "auto-start-reverse" }, h("path", { d: "M0 0L8 4L0 8z" }));
  return [
    h("svg.scene-map", { viewBox: `0 0 ${map.width} ${map.height}`, width: map.width, role: "group", "aria-label": "A map of the scenes" }, h("defs", tip), map.arrows.map(arrow), map.boxes.map(box)),
    h("p.hint", "Pick a scene to go to its text. A dashed way is taken after losing or fleeing a fight."),
  ];
}

export function fightsPane({ scenes, level }, asked, state, jump) {
  function card({ scene: id, enemies, forecast }) {
    const scene = scenes.find((each) => each.id === id);
    if (!scene) return null;
    const verdict = forecast ? [h("p.hint", enemies.join(", ")), forecastCard({ answer: forecast, pending: asked.pending })] : h("p.hint", "This party would meet no enemies here.");
    return h("li.card", { key: id }, h("div.between", h("h2", scene.title), button("Go to it", () => jump(scene.line), { look: "small", "aria-label": `Go to ${scene.title}` })), verdict);
  }

  if (!asked) return h("p.hint", "Fights are forecast once the text can be read.");
  const cards = asked.answer?.length ? h("ul.stack", asked.answer.map(card)) : h("p.hint", asked.answer ? "There are no fights yet." : working());
  return [partyFields(state), h("p.hint", `Ready-made heroes of level ${level}, unhurt. A playtest carries wounds from fight to fight.`), asked.problem ? h("p.warning", asked.problem) : cards];
}
