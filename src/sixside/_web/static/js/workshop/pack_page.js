// One pack on the bench, with the card of whatever is open and the lab's verdict on it.
import { h } from "../dom.js";
import { forecastCard, working } from "../forecast.js";
import { inquiry } from "../inquiry.js";
import { medal } from "../ui.js";
import { openBench } from "./bench.js";
import { partyFields, problemsPane } from "./panes.js";
import { slug } from "./values.js";

const notes = (pairs) => h("dl.notes", pairs.map(([name, about]) => h("div", h("dt", name), h("dd", about))));
const cardOf = ({ name, about, parts, emblem, colour }, section) => h("article.card", h("div.row", section !== "items" && medal({ emblem, colour }), h("h2", name)), about && h("p.blurb", about), notes(parts));

const classVerdict = ({ hero_class, strength, finding, innate, talents }) => [h("h2.threat", `${hero_class}: ${strength}`), h("p", finding), notes([...innate, ...talents].map((power) => [power.talent, power.finding]))];
const enemyVerdict = (forecasts) => Object.entries(forecasts).map(([count, answer]) => forecastCard({ answer }, `Against ${count}`));

export async function packPage(name, key) {
  const bench = await openBench(key, "packs", name, "verdict");
  const { draft, doc } = bench;
  const state = { size: "4", rules: "d6", plans: "on" };
  const surveying = inquiry();
  const judging = new Map();
  let [cards, soundText] = [{}, null];

  function verdict(section, id) {
    if (!cards[section]?.[id] || section === "items") return h("p.hint", "Open a class or an enemy to have the lab's verdict on it.");
    // Each has its own, or one's answer would stand under another's name meanwhile.
    if (!judging.has(section + id)) judging.set(section + id, inquiry());
    const question = { text: soundText, pack: draft.id, name: id, rules: state.rules, size: Number(state.size), house: { enemy_plans: state.plans } };
    const { answer, problem, pending } = judging.get(section + id)(`/forms/verdict/${section}`, key, question);
    const found = problem ? h("p.warning", problem) : answer && (section === "classes" ? classVerdict : enemyVerdict)(answer);
    return [partyFields(state, section === "enemies"), h("div.stack", { "aria-busy": pending }, pending && h("p.hint", { role: "status" }, working()), found)];
  }

  return () => {
    const survey = surveying("/forms/pack", key, { text: draft.settled, pack: draft.id });
    const findings = bench.worded(survey.answer?.mistakes, "error");
    if (!survey.pending && survey.answer && findings.length === 0 && !survey.problem) [cards, soundText] = [survey.answer.cards, draft.settled];
    const opened = bench.state.opened ?? [];
    const [section, id] = [opened[0], slug(opened[1] ?? "")];
    const stale = findings.length > 0 && h("p.hint", "This is as it was before its mistakes.");
    return bench.draw({
      title: doc.values?.title,
      findings,
      settled: !survey.pending,
      opened,
      menu: [],
      apart: "card",
      panes: {
        card: () => (cards[section]?.[id] ? [cardOf(cards[section][id], section), stale] : h("p.hint", "Open a class, an enemy or an item to see its card.")),
        verdict: () => [stale, verdict(section, id)],
        problems: () => (survey.problem ? h("p.warning", survey.problem) : problemsPane(findings, survey.pending && "Reading it…", "No problems. It can be picked wherever rules can.", bench.jump)),
      },
    });
  };
}
