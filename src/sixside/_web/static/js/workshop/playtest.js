// Bots playing the adventure: how far they have got, what they found, and the story of any one run.
import { events, PATIENT, Refusal, request } from "../api.js";
import { h, redraw } from "../dom.js";
import { percent } from "../forecast.js";
import { button, icon, openSheet } from "../ui.js";
import { toldLine } from "./phone.js";

/** For the map: a class and a note for each scene. */
function paintOf({ scenes }) {
  const heat = ({ hp_lost }) => [0.02, 0.1, 0.25].filter((least) => hp_lost >= least).length;
  const paint = (scene) => (scene.reached ? { look: `hurt-${heat(scene)}`, note: `${percent(scene.reached)} come${heat(scene) ? `, lose ${percent(scene.hp_lost)} HP` : ""}`, share: scene.reached } : { look: "unreached", note: "never reached", share: 0 });
  return new Map(scenes.map((scene) => [scene.id, paint(scene)]));
}

export function playtester(key) {
  const state = { asked: null, running: null, progress: null, result: null, paint: null };

  async function run(asked) {
    const running = new AbortController();
    Object.assign(state, { asked, running, progress: null, result: null, paint: null });
    redraw();
    try {
      for await (const [name, data] of events(await request("POST", "/forms/playtest", key, { body: asked, signal: running.signal }))) {
        if (name === "refusal") throw new Refusal(data.error, data.message);
        Object.assign(state, name === "result" ? { result: data, paint: paintOf(data) } : { progress: data });
        redraw();
      }
    } catch (error) {
      if (!running.signal.aborted) throw error.kind ? error : new Refusal("offline", "The playtest was cut short.");
    } finally {
      state.running = null;
    }
  }

  async function replay({ seed, scene }) {
    const { party, rules, lines } = await (await request("POST", "/forms/replay", key, { body: { ...state.asked, seed }, signal: PATIENT })).json();
    const { title } = state.result.scenes.find(({ id }) => id === scene);
    const there = lines.map((line) => line.kind === "scene" && line.text === title).lastIndexOf(true);
    const page = h("div.page", { tabindex: 0, role: "group", "aria-label": "The story" }, lines.map((line, at) => toldLine(line, at === there && { id: "there" })));
    openSheet(`A replay: ${party}, ${rules}`, () => page, "wide");
    document.getElementById("there")?.scrollIntoView();
  }

  const finding = (noticed) => h("li.problem", { class: noticed.bad ? "warning" : "note" }, h("div.between", h("span", noticed.text), button("Replay", () => replay(noticed), { look: "small", icon: "#play", "aria-label": `Replay: ${noticed.text}` })));
  const mark = ({ met, sure, text }) => h("li", { class: met && "met" }, icon(met ? "#circle-check" : "#triangle-alert"), h("span", h("b", met ? "Met. " : "Missed. "), text, !sure && " It is too close to be sure."));

  /** `asked` is the playtest that would begin now, or nothing if the adventure has mistakes. */
  function pane(asked, map) {
    const { running, progress, result } = state;
    const stale = result && asked?.text !== state.asked.text;
    const start = running ? button("Stop", () => running.abort(), { look: "small", icon: "#square", key: "go" }) : button(result ? "Playtest again" : "Playtest it", async () => run(await asked.now()), { look: "primary small", icon: "#play", off: !asked, key: "go" });
    const bar = running && h("progress", { max: progress?.runs ?? 1, value: progress?.done ?? 0, "aria-label": "Games played" });
    const status = running ? `${progress?.done ?? 0} games played` : asked ? "Bots play it hundreds of times, as parties of every size." : "Mend its mistakes first.";
    return [
      h("div.row", start, bar, h("span.hint", status)),
      result && [h("p.name", { role: running ? null : "status" }, result.headline), stale && h("p.hint", "You have changed it since."), map(state.paint), h("p.hint", "The redder a scene, the more it hurts. The fainter, the fewer come."), h("ul.problems", result.noticed.map(finding)), h("h2", "The marks of a fair adventure"), h("ul.marks", result.marks.map(mark))],
    ];
  }

  return { pane };
}
