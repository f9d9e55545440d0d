// A fight's forecast at a glance, and encounters of a wanted threat.

import { PATIENT, request } from "./api.js";
import { h, redraw } from "./dom.js";
import { attempt, button, capital, listing, radios } from "./ui.js";

const THREATS = ["trivial", "easy", "fair", "hard", "deadly", "hopeless"];

/** Rounding never makes a risk look certain. Nor does its absence from the fights that were `sampled`. */
export function percent(chance, places = 0, sampled = false) {
  if (sampled && (chance === 0 || chance === 1)) return chance ? ">99%" : "<1%";
  const [shown, least] = [(chance * 100).toFixed(places), (10 ** -places).toFixed(places)];
  if (Number(shown) === 0 && chance > 1e-12) return `<${least}%`;
  return Number(shown) === 100 && chance < 1 - 1e-12 ? `>${(100 - least).toFixed(places)}%` : `${shown}%`;
}

const staked = ({ stake_lost, fights }) => (stake_lost == null ? "" : `, the stake lost in ${percent(stake_lost, 0, fights)}`);
export const headline = (forecast) => `wins ${percent(forecast.win, 0, forecast.fights)}, a knock-out in ${percent(forecast.knockout, 0, forecast.fights)}${staked(forecast)}`;
const length = ({ rounds }) => `${Math.round(rounds)} ${Math.round(rounds) === 1 ? "round" : "rounds"}`;
export const method = ({ fights, margin, provisional }) => (fights ? `${provisional ? "A rough answer" : "Simulated"}: ${fights.toLocaleString("en")} fights, ±${percent(margin, margin < 0.001 ? 2 : 1)} on the win` : "Solved exactly");
export const leftOut = ({ left_out }) => left_out.length > 0 && `Not counted: ${listing(left_out)}.`;

export const working = () => ["Working it out… ", h("span.late", "The first time after installing, this takes about half a minute.")];
export const gauge = ({ danger }) => h("div.gauge", { "aria-hidden": true, "--at": danger / THREATS.length }, THREATS.map((threat) => h("span", { class: threat })));

export function forecastCard({ answer, problem, pending }, title) {
  if (problem || !answer) return h("p.forecast.hint", { role: "status" }, problem ?? working());
  return h(
    "div.forecast",
    { "aria-busy": pending },
    h("div.row", h("b.threat", title && h("span.label", title), capital(answer.verdict)), gauge(answer)),
    h("p", answer.reason),
    h("p.hint", `About ${length(answer)}. ${method(answer)}. `, leftOut(answer)),
  );
}

/** Gives a function that draws it. Taking a proposal puts it in `state.squads`. `also` gives anything else that changes the answer. */
export function balancer(state, path, token, question, also = () => null) {
  const own = { threat: "fair", seed: 0, found: null, busy: false };
  let about = null;
  const situation = () => JSON.stringify([question(), own.threat, also()]);

  async function search(changes) {
    const asked = situation();
    own.busy = true;
    redraw();
    try {
      const body = { ...question(), threat: own.threat, ...changes };
      own.found = await (await request("POST", path, token, { body, signal: PATIENT })).json();
      about = asked;
    } finally {
      own.busy = false;
    }
  }

  function proposal({ squads, description, change, forecast }) {
    const take = () => (state.squads = squads.map((squad) => ({ ...squad, own: state.squads.some((old) => old.own && old.name.trim() === squad.name) })));
    const facts = `${capital(headline(forecast))}, about ${length(forecast)}`;
    return h("button.deed", { type: "button", onclick: () => attempt(take) }, h("span.words", h("span.name", description.replaceAll(" x ", " × ")), change && h("span", change), h("span.hint", facts)));
  }

  const threats = THREATS.slice(0, -1).map((value) => ({ value, label: capital(value) }));
  const results = () => (own.found.length ? own.found.map(proposal) : h("p.warning", `Nothing was found that is ${own.threat} for this party. Try other enemies.`));
  return () =>
    h(
      "div.stack",
      radios("Or aim for a threat", own, "threat", threats, { look: "pills" }),
      h(
        "div.chips",
        button("Suggest enemies", () => search({ squads: [], seed: own.seed++ }), { look: "small", icon: "#dices", off: own.busy }),
        state.squads.length > 0 && button(`Make these ${own.threat}`, () => search({}), { look: "small", icon: "#scale", off: own.busy }),
      ),
      h("div.deeds", { role: "status" }, own.busy ? h("p.hint", working()) : about === situation() && results()),
    );
}
