// The GM's hold on enemies' plans.
import { h } from "../dom.js";
import { seat, send, standingHeroes } from "../seat.js";
import { bind, button, capital, closeSheet, field, form, openSheet, radios, select, submit, toggle } from "../ui.js";

const MADE_UP = "made up";

function changePlan(who, effects) {
  const state = { number: 0, target: "", strong: false, shows: "", damage: "0", effect: "", fills: false };
  const flip = (name) => (on) => {
    state[name] = on;
  };
  async function set() {
    const own = { shows: state.shows, damage: Number(state.damage), effect: state.effect || null, fills: state.fills };
    await send({ type: "SetPlan", who, target: state.target || null, strong: state.strong, ...(state.number === MADE_UP ? own : { number: state.number }) });
    closeSheet();
  }
  const madeUp = () => [
    field(`${who}…`, h("input", { ...bind(state, "shows"), required: true, maxlength: 80, placeholder: "is sawing through the rope" })),
    h(
      "div.fields",
      field("Damage", h("input", { ...bind(state, "damage"), type: "number", min: 0, max: 15, required: true })),
      field("Condition", select(bind(state, "effect"), [["", "None"], ...effects.map(({ name }) => [name, capital(name)])])),
    ),
    seat.view.clocks.some((clock) => clock.stake) && toggle("It fills the stake's clock", state.fills, flip("fills")),
  ];
  openSheet(`${who}'s next plan`, () => {
    const plans = seat.view.gm?.plans[who];
    if (!plans) return null;
    const options = [...plans.map((label, value) => ({ value, label })), { value: MADE_UP, label: "Something of my own" }];
    const anyone = state.number === MADE_UP ? "Every hero" : "Whoever it likes";
    return form(
      ".stack",
      set,
      radios("What will it do?", state, "number", options),
      state.number === MADE_UP && madeUp(),
      field("To whom", select(bind(state, "target"), [["", anyone], ...standingHeroes().map((name) => [name, name])])),
      toggle("Make it strong", state.strong, flip("strong"), "A larger party then needs several good hits to break it."),
      h("div.buttons.pinned", submit("Show the players")),
    );
  });
}

export function planControls({ name, plans }, effects) {
  const change = button("Change its plan", () => changePlan(name, effects), { look: "small", icon: "#pencil" });
  const shatter = plans.length > 0 && button("Break its plan", () => send({ type: "BreakPlan", who: name }), { look: "small", icon: "#zap" });
  return name in seat.view.gm.plans && h("div.chips", change, shatter);
}
