// Clocks, drawn as segments.
import { h } from "./dom.js";
import { seat } from "./seat.js";

export function segments({ title, size, filled }) {
  const segment = (_, at) => h("span", { key: at, class: at < filled && "filled" });
  return h("span.segments", { role: "img", "aria-label": `${title}: ${filled} of ${size}` }, Array.from({ length: size }, segment));
}

function clock(each, at) {
  const full = each.filled === each.size;
  const about = full && each.stake ? "Lost. The fight goes on." : each.about;
  const props = { key: `${at} ${each.title}`, class: [each.stake && "stake", each.filled >= each.size - 1 && "nearly"] };
  return h("li", props, h("b", { "aria-hidden": true }, each.title), segments(each), about && h("span.hint", about));
}

export function clockStrip() {
  const { clocks, phase } = seat.view;
  return phase === "playing" && clocks.length > 0 && h("ul.clocks", { "aria-label": "Clocks" }, clocks.map(clock));
}
