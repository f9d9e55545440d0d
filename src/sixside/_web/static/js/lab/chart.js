// Charts of chances. Each has its numbers beneath it as a table, for those who cannot see it or want them exact.

import { h } from "../dom.js";
import { percent } from "../forecast.js";

const MOST_BARS = 48;
const MOST_ROWS = 300;
const TOO_SMALL = 1e-4;

export const words = (key) => String(key).replaceAll("_", " ");
export const swatch = (look) => h("span.swatch", { class: look });

export function numbers(title, heads, rows) {
  const row = ([first, ...cells]) => h("tr", h("th", { scope: "row" }, first), cells.map((cell) => h("td", cell)));
  const table = h("table", h("thead", h("tr", heads.map((head) => h("th", { scope: "col" }, head)))), h("tbody", rows.slice(0, MOST_ROWS).map(row)));
  const more = rows.length > MOST_ROWS && h("p.hint", `These are the first ${MOST_ROWS}. The CSV file has them all.`);
  return h("details.drawer", h("summary", title), h("div.numbers", { tabindex: 0, role: "group", "aria-label": title }, table), more);
}

/** Where there are many keys, the ends that are too unlikely to see are left off, by each key's own chance. */
function telling(keys, series, view) {
  const all = keys.map((_, at) => at);
  const beside = { at_least: 1, at_most: -1 }[view];
  const own = series.map(({ values }) => values.map((value, at) => value - (values[at + beside] ?? 0)));
  const tallest = own.map((chances) => chances.reduce((a, b) => Math.max(a, b)));
  const seen = all.filter((at) => own.some((chances, which) => chances[at] > TOO_SMALL * tallest[which]));
  return keys.length > 24 && seen.length > 1 ? all.slice(seen[0], seen[seen.length - 1] + 1) : all;
}

/** A running total stays level from one key to the next, and steps at the key whose chance it gains or loses. */
function corners(keys, values, shown, view) {
  const step = (at) => (view === "at_most" ? [keys[at], values[at - 1]] : [keys[at - 1], values[at]]);
  if (view !== "exactly") return shown.flatMap((at, place) => [...(place ? [step(at)] : []), [keys[at], values[at]]]);
  const points = shown.filter((at) => values[at]).map((at) => [keys[at], values[at]]);
  // A line through one point is not drawn.
  return points.length === 1 ? [[points[0][0], 0], ...points] : points;
}

function roundStep(span, steps) {
  const size = 10 ** Math.floor(Math.log10(span / steps));
  return size * [1, 2, 5, 10].find((times) => size * times * steps >= span);
}

function bars(keys, series, shown, top, { sampled }) {
  const every = Math.ceil((shown.length * Math.max(...shown.map((at) => String(keys[at]).length))) / 26);
  const named = typeof keys[0] === "string" && shown.length <= 8;
  const column = (at, place) =>
    h(
      "div.column",
      { key: keys[at], title: [words(keys[at]), ...series.map(({ label, values }) => `${label}: ${percent(values[at], 1, sampled)}`)].join("\n") },
      series.map(({ values, look }) => h("span.pillar", { class: look, "--size": values[at] / top })),
      (named || place % every === 0) && h("span.tick", { class: named && "named" }, words(keys[at])),
    );
  return shown.map(column);
}

function lines(keys, series, shown, top, { view }) {
  const [low, high] = [Number(keys[shown[0]]), Number(keys[shown[shown.length - 1]])];
  const [across, step] = [(key) => (key - low) / (high - low), roundStep(high - low, 6)];
  const line = ({ values, look }) => h("polyline", { class: look, points: corners(keys, values, shown, view).map(([key, value]) => `${across(key)},${1 - value / top}`).join(" ") });
  const ticks = Array.from({ length: 7 }, (_, at) => (Math.ceil(low / step) + at) * step).filter((key) => key <= high);
  return [h("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, series.map(line)), ticks.map((key) => h("span.tick", { "--at": across(key) }, String(key)))];
}

/** Each of `series` has a `label`, a `look` and a chance in `values` for each key: of exactly that, unless `view` says otherwise. */
export function chart(title, keys, series, { stacked = false, look, view = "exactly", sampled = false } = {}) {
  const shown = stacked ? keys.map((_, at) => at) : telling(keys, series, view);
  const tallest = stacked ? 1 : Math.max(...series.map(({ values }) => shown.reduce((most, at) => Math.max(most, values[at]), 1e-9)));
  const step = stacked ? 0.25 : roundStep(tallest, 5);
  const steps = Math.ceil(tallest / step - 1e-9);
  const grid = Array.from({ length: steps + 1 }, (_, at) => h("span.rule", { "--at": at / steps }, h("span", `${Number((at * step * 100).toPrecision(3))}%`)));
  const marks = (stacked || shown.length <= MOST_BARS ? bars : lines)(keys, series, shown, steps * step, { view, sampled });
  return h(
    "figure.chart",
    { class: look },
    h("figcaption.label", title),
    h("div.plot", { role: "img", "aria-label": `A chart of this: ${title}. Its numbers follow.`, class: stacked && "stacked" }, grid, marks),
    series.length > 1 && h("ul.legend", series.map(({ label, look: colour }) => h("li", swatch(colour), label))),
  );
}

/** Labelled bars that lie down. Each row is a label, a chance, and perhaps a look and something after. */
export const meters = (rows, sampled) =>
  h("ul.meters", rows.map(([label, chance, look, after]) => h("li", h("span.name", label), h("span.meter", { class: look, "--size": chance }), h("b", percent(chance, 1, sampled)), after)));
