// The GM's hold on clocks: the adventure's, and their own.

import { segments } from "../clocks.js";
import { h } from "../dom.js";
import { seat, send, sendEach } from "../seat.js";
import { bind, button, field, form, icon, openSheet, radios, stepButton, submit, toggle } from "../ui.js";
import { sendAndClose } from "./sending.js";

const SIZES = [4, 6, 8, 10, 12].map((value) => ({ value, label: String(value) }));

export function startClock() {
  const state = { title: "", about: "", size: 6, secret: false, ticks: false };
  openSheet("A clock of your own", () =>
    form(
      ".stack",
      () => sendAndClose({ type: "StartClock", ...state }),
      field("What is coming?", h("input", { ...bind(state, "title"), required: true, maxlength: 60, autofocus: true, placeholder: "The guards close in" })),
      radios("Segments", state, "size", SIZES, { look: "pills" }),
      field("What happens when it is full", h("input", { ...bind(state, "about"), maxlength: 200, placeholder: "If you like" }), !state.secret && !seat.view.gm?.solo && "Players see this too."),
      seat.view.gm?.solo
        ? toggle("Trouble fills it", state.ticks, (on) => (state.ticks = on), "One segment for each die below the tension.")
        : toggle("Keep it secret", state.secret, (on) => (state.secret = on), "Players are told nothing until you reveal it."),
      h("div.buttons", submit("Start the clock")),
    ),
  );
}

function openClock({ title, secret, about }) {
  const doing = (command) => () => sendAndClose(command);
  const reveal = secret && button("Reveal it to the players", doing({ type: "RevealClock", title }), { look: "row", icon: "#eye" });
  openSheet(title, () => h("div.menu", about && h("p.blurb", about), reveal, button("Remove it", doing({ type: "RemoveClock", title, secret }), { look: "row", icon: "#x" })));
}

function row(key, clock, name, wind) {
  return h(
    "div.between.clock",
    { key, class: clock.secret && "hushed" },
    h("span.words", name, segments(clock)),
    stepButton(`Wind ${clock.title} back`, "#minus", wind(-1), clock.filled === 0),
    stepButton(`Wind ${clock.title} on`, "#plus", wind(1), clock.filled === clock.size),
  );
}

const written = (clock) => row(clock.id, clock, h("span.name", clock.title), (by) => () => send({ type: "SetClock", clock: clock.id, filled: clock.filled + by }));

function own(clock) {
  const { title, secret } = clock;
  const name = h("button.name.plain", { type: "button", onclick: () => openClock(clock), "aria-label": `${title}: ${secret ? "a secret clock, to reveal or " : "to "}remove` }, secret && icon("#lock"), title, icon("#ellipsis"));
  return row(`${secret} ${title}`, clock, name, (by) => () => sendEach({ type: "MoveClock", title, by, secret }));
}

export const clockRows = () => [...seat.view.gm.own_clocks.map(own), ...seat.view.gm.clocks.map(written)];

/** An adventure winds its own clocks, but nobody else will wind the GM's, so those are in sight. */
export function ownClocks() {
  const { own_clocks } = seat.view.gm;
  return own_clocks.length > 0 && h("div.stack.own-clocks", own_clocks.map(own));
}

export function clockControls() {
  const { clocks } = seat.view.gm;
  return clocks.length > 0 && h("details.drawer", h("summary", "Clocks"), h("div.stack", clocks.map(written)));
}
