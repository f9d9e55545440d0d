// One adventure on the bench, and what Sixside makes of it.

import { PATIENT, ask, download, request } from "../api.js";
import { h, redraw } from "../dom.js";
import { forecastCard } from "../forecast.js";
import { inquiry } from "../inquiry.js";
import { printAdventure } from "../printing.js";
import { button, capital, closeSheet, form, notify, openSheet, submit, toggle } from "../ui.js";
import { openBench } from "./bench.js";
import { askForNew, link } from "./entries.js";
import { isWithin } from "./findings.js";
import { fightsPane, mapPane, partyFields, problemsPane } from "./panes.js";
import { phonePane } from "./phone.js";
import { playtester } from "./playtest.js";
import { openPublishing } from "./publishing.js";
import { entryOf, slug } from "./values.js";

const UNREAD = { mistakes: [], title: "", scenes: [], map: null };
const ALL_WELL = "No problems. Every scene can be reached, and every party can reach an ending.";

export async function benchPage(name, key) {
  const [shop, bench] = await Promise.all([ask("GET", "/workshop", key), openBench(key, "adventures", name, "map")]);
  const { draft, doc } = bench;
  const state = { size: "4", rules: "d6", plans: "on", adding: false, linking: false };
  const [surveying, linting, forecasting, previewing] = [inquiry(), inquiry(), inquiry(), inquiry()];
  const [playtest, given] = [playtester(key), new Set()];
  const post = async (path, body) => (await request("POST", `/workshop/${path}`, key, { body, signal: PATIENT })).json();
  // While the text cannot be read at all, the map and the fights stay as they last were.
  let [read, readText, soundText] = [UNREAD, null, null];

  const sceneAt = (line) => read.scenes.filter((scene) => scene.line <= line).pop() ?? read.scenes[0];
  const party = () => ({ size: Number(state.size), rules: state.rules, house: { enemy_plans: state.plans } });
  const inText = () => bench.state.view === "text";

  function opened() {
    const scene = inText() ? bench.text && sceneAt(bench.text.cursorLine()) : !bench.state.opened && doc.names.scene?.[0];
    if (scene) bench.state.opened = ["scenes", scene.id];
    return bench.state.opened ?? [];
  }
  const openScene = () => (opened()[0] === "scenes" ? read.scenes.find(({ id }) => id === slug(opened()[1])) : null);

  async function add(kind) {
    if (state.adding) return;
    const { text } = draft;
    state.adding = true;
    const added = await post("template", { text, kind, line: bench.text.cursorLine() }).finally(() => (state.adding = false));
    if (draft.text !== text) return notify("You typed meanwhile, so nothing was added. Tap it again.");
    bench.text.growTo(added.text);
    redraw();
    bench.text.goToLine(added.line);
  }

  /** These are made from the file, so the file and this page must agree. If they cannot, the banner says why. */
  const fromTheFile = (action) => async () => {
    if (!(await bench.save())) return;
    await draft.reload(false);
    await action();
  };

  function rehearse() {
    const scene = openScene() ?? read.scenes[0];
    const made = { game: null };
    async function begin() {
      await doc.flush();
      made.game = (await post("rehearse", { text: draft.text, scene: scene.id, given: scene.asks.filter((each) => given.has(each)), slot: draft.id.slice(0, 100), ...party() })).game;
      if (open(`/table/${made.game}`, "_blank")) closeSheet();
    }
    const fact = (asked) => toggle(asked, given.has(asked), (on) => (on ? given.add(asked) : given.delete(asked)));
    openSheet(`Play from ${scene.title}`, () =>
      form(
        ".stack",
        begin,
        partyFields(state),
        scene.asks.length > 0 && h("fieldset", h("legend.label", "This scene asks about these. Which are true?"), scene.asks.map(fact)),
        h("p.hint", "It takes the place of your last rehearsal of this adventure."),
        h("div.buttons.pinned", made.game ? h("a.button.primary", { href: `/table/${made.game}`, target: "_blank" }, "Open the game") : submit("Play in a new tab", { icon: "#play" })),
      ),
    );
  }

  function pick({ id, title, line }) {
    const from = state.linking && openScene();
    state.linking = false;
    if (from) bench.open(["scenes", from.id, "choices", link(doc, from.id, id, title)]);
    else bench.jump({ line, place: ["scenes", id] });
  }

  function mapTools(here) {
    const addScene = () => askForNew(bench.shared, "scene", (id) => bench.open(["scenes", id, "text"]));
    const canLink = here && !entryOf(doc.values.scenes, here.id)?.[1]?.ending;
    state.linking &&= Boolean(canLink);
    const linking = button(state.linking ? "Stop linking" : "Link to a scene", () => (state.linking = !state.linking), { look: "small", icon: "#spline", "aria-pressed": state.linking, off: !canLink });
    const hint = state.linking ? `Pick the scene that a new choice in ${here.title} leads to.` : "Pick a scene to edit it.";
    return h("div.map-tools", h("div.chips", button("Add a scene", addScene, { look: "small", icon: "#plus" }), linking), h("p.hint", { role: "status" }, hint));
  }

  return () => {
    const survey = surveying("/workshop/survey", key, { text: draft.settled, unfinished: true });
    const mistakes = survey.answer?.mistakes ?? [];
    if (!survey.pending && survey.answer?.map && !survey.problem) [read, readText, soundText] = [survey.answer, draft.settled, mistakes.length ? soundText : draft.settled];
    const deep = soundText !== null && linting("/workshop/lint", key, { text: soundText });
    const searching = !mistakes.length && (!deep || deep.pending || survey.pending);
    const findings = mistakes.length ? bench.worded(mistakes, "error") : [...bench.worded(deep.answer?.errors, "error"), ...bench.worded(deep.answer?.warnings, "warning")];
    const here = openScene();
    const broken = mistakes.length > 0 || !soundText;
    const fights = () => readText && forecasting("/workshop/fights", key, { text: readText, unfinished: true, ...party() });
    const previewed = () => here && previewing("/forms/preview", key, { text: readText, scene: here.id, given: here.asks.filter((each) => given.has(each)), ...party() });
    const chancesAt = (path) => previewed()?.answer?.rolls.find(({ place }) => place.length === path.length - 2 && isWithin(path.slice(2), place))?.chances;

    function beside(path, { part }) {
      const chances = part === "Roll" && chancesAt(path);
      if (chances) {
        const roll = path.slice(2).reduce((value, step) => (Array.isArray(value) ? entryOf(value, step)?.[1] : value?.[step]), entryOf(doc.values.scenes, path[1])[1]);
        return h("p.hint.chances", "Alone, they manage it: ", Object.entries(chances[roll?.grade] ?? chances.standard).map(([hero, chance]) => `${hero} ${chance}`).join(", "));
      }
      if (path[0] !== "scenes" || path.slice(2).join() !== "fight,enemies") return null;
      const asked = fights();
      const forecast = asked?.answer?.find(({ scene }) => scene === slug(path[1]))?.forecast;
      return asked && (forecast || asked.pending) && forecastCard({ answer: forecast, pending: asked.pending }, `For a party of ${state.size}`);
    }

    const troubles = new Map();
    for (const finding of findings) {
      const id = finding.place?.length ? finding.place[0] === "scenes" && slug(finding.place[1] ?? "") : finding.line >= read.scenes[0]?.line && sceneAt(finding.line).id;
      troubles.set(id, (troubles.get(id) ?? 0) + 1);
    }
    const map = (paint) => mapPane(read, here?.id, troubles, pick, paint);
    const playtestNow = async () => (await doc.flush(), { text: draft.text, house: party().house });
    const failure = survey.problem ?? deep.problem;
    return bench.draw({
      title: doc.values?.title ?? read.title,
      findings,
      settled: !searching && !survey.pending,
      opened: opened(),
      line: here?.line,
      beside,
      chancesAt,
      tools: shop.templates.map((kind) => button(capital(kind), () => add(kind), { look: "small", "aria-label": `Add a ${kind}`, title: "It is added to the scene at the cursor." })),
      actions: [button("Send", fromTheFile(() => sendToAFriend(broken)), { look: "small wide-only", icon: "#send" }), button("Play from here", () => (broken ? mendFirst() : rehearse()), { look: "primary small", icon: "#play" })],
      menu: [
        ["Send it to a friend", "#send", fromTheFile(() => sendToAFriend(broken))],
        ["Publish it as a web site", "#globe", fromTheFile(() => (broken ? mendFirst() : openPublishing(key, draft.id, shop.adventures)))],
        ["Print the booklet", "#printer", fromTheFile(() => printAdventure(draft.id)), broken || draft.trouble],
      ],
      apart: "phone",
      panes: {
        map: () => [draft.own && !inText() && doc.values && mapTools(here), map()],
        phone: () => phonePane(here, previewed(), given),
        problems: () => (failure ? h("p.warning", failure) : problemsPane(findings, searching && "Searching the ways it can be played…", ALL_WELL, bench.jump)),
        fights: () => fightsPane(read, fights(), state, pick),
        playtest: () => playtest.pane(!broken && { text: draft.settled, now: playtestNow }, map),
      },
    });
  };

  function mendFirst() {
    Object.assign(bench.state, { pane: "problems", showing: "side" });
    notify("It has mistakes to mend first. They are under Problems.");
  }

  function sendToAFriend(broken) {
    if (broken) return mendFirst();
    const file = `${read.title}.zip`;
    const save = async () => (await download(`/adventures/${draft.id}/export`, key, file), closeSheet());
    openSheet("Send it to a friend", () =>
      h(
        "div.stack",
        h("p", "You get one file, with the adventure's pictures and pack. Send it as you would a photo. Your friend opens Sixside, and picks it with “Open an adventure”."),
        !doc.values?.author && h("p.hint", "It names no author. To be credited, give your name under “The whole adventure”."),
        h("div.buttons", button("They have no Sixside?", () => openPublishing(key, draft.id, shop.adventures)), button("Download the file", save, { look: "primary", icon: "#download" })),
      ),
    );
  }
}
